"""A crude search for instances. It is not trusted: the kernel checks all that it finds."""

from derive.instances.search import instances

__all__ = ["instances"]
