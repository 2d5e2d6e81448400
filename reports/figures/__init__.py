"""Figure geometry, its layout, and its SVG and TikZ forms."""
