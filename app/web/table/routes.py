"""The table page and its socket."""

from fastapi import APIRouter

router = APIRouter()
