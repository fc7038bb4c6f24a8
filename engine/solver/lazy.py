"""The earlier place of `engine.lazy`, until its last users have moved."""

from engine.lazy import lazy

__all__ = ["lazy"]
