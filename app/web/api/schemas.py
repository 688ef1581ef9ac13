"""JSON schemas in which each field has its docstring, for the OpenAPI document and the manual."""

import ast
import inspect
import sys
from collections.abc import Container, Sequence
from functools import cache
from itertools import pairwise

from pydantic import BaseModel
from pydantic.json_schema import (
    CoreModeRef,
    CoreRef,
    DefsRef,
    GenerateJsonSchema,
    JsonSchemaValue,
    models_json_schema,
)
from pydantic_core.core_schema import ModelSchema

PREFIX = "#/components/schemas/"


def schemas_of(
    models: Sequence[type[BaseModel]], taken: Container[str] = ()
) -> tuple[dict[type[BaseModel], str], dict[str, JsonSchemaValue]]:
    """The name of each model, then the schemas by name, with all those that they refer to.

    A game's class whose name is `taken` goes by that of its module too.
    """

    class Generator(_WithDocstrings):
        def get_defs_ref(self, core_mode_ref: CoreModeRef) -> DefsRef:
            ref, mode = core_mode_ref
            is_shared = ref.startswith(("app.", "pydantic.")) and not ref.startswith("app.games.")
            if not is_shared and ref.partition(":")[0].rpartition(".")[2] in taken:
                ref = CoreRef(ref.replace(".", "__"))
            return super().get_defs_ref((ref, mode))

    refs, found = models_json_schema(
        [(model, "validation") for model in models],
        ref_template=PREFIX + "{model}",
        schema_generator=Generator,
    )
    names = {model: refs[model, "validation"]["$ref"].removeprefix(PREFIX) for model in models}
    return names, found.get("$defs", {})


class _WithDocstrings(GenerateJsonSchema):
    """Pydantic's `use_attribute_docstrings` would read every model's source at each start."""

    def model_schema(self, schema: ModelSchema) -> JsonSchemaValue:
        described = super().model_schema(schema)
        fields = described.get("properties", {})
        for base in reversed(schema["cls"].__mro__):
            if issubclass(base, BaseModel) and base is not BaseModel:
                docstrings = _docstrings_in(base.__module__).get(base.__name__, {})
                for name in fields.keys() & docstrings.keys():
                    fields[name]["description"] = docstrings[name]
        return described


@cache
def _docstrings_in(module: str) -> dict[str, dict[str, str]]:
    """By class, then by field."""
    source = ast.parse(inspect.getsource(sys.modules[module]))
    return {node.name: _of_fields(node) for node in source.body if isinstance(node, ast.ClassDef)}


def _of_fields(node: ast.ClassDef) -> dict[str, str]:
    docstrings = {}
    for statements in pairwise(node.body):
        match statements:
            case ast.AnnAssign(ast.Name(field)), ast.Expr(ast.Constant(str(text))):
                docstrings[field] = inspect.cleandoc(text)
    return docstrings
