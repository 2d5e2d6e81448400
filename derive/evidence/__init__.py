"""The second judge: links that the kernel left unknown, tried on concrete models."""

from derive.evidence.judge import SecondJudge

__all__ = ["SecondJudge"]
