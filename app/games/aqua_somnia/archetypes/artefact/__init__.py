"""The archetypes that come from an artefact."""
