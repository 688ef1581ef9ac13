"""The archetypes that come from an artefact, which the table treats as a kit."""
