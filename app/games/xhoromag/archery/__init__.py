"""The heading "Tir à l'Arc"."""
