"""Run by `app.store.upgrade`, inside the transaction that it has opened."""

from alembic import context

from app.store.rows.schema import METADATA

context.configure(
    connection=context.config.attributes["connection"],
    target_metadata=METADATA,
    render_as_batch=True,
)
with context.begin_transaction():
    context.run_migrations()
