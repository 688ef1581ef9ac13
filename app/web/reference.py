"""The rules reference."""

from fastapi import APIRouter

router = APIRouter()
