"""Line drawings for emblems and picture keys. Each is an SVG path on a grid of 24, never filled."""

from enum import Enum

GRID, STROKE = 24, 2


class Picture(Enum):
    AGAIN = "M20 13a8 8 0 1 1-2.5-6.8M18.5 2v5h-5"
    BEETLE = (
        "M12 8c-7 0-7 14 0 14s7-14 0-14v14M9 8.5a3 3 0 1 1 6 0M10 5 8 2M14 5l2-3"
        "M7 12 3 10M7 15.5H2.5M8 19l-4 2.5M17 12l4-2M17 15.5h4.5M16 19l4 2.5"
    )
    BOXES = "M4 3h16v18H4zM4 9h16M4 15h16M13 3v18"
    CLOCK = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 7v5l4 2"
    COUNTER = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8z"
    CROSS = "M5 5l14 14M19 5 5 19"
    CUP = "M8 3h8l3 14H5zM3 21h18"
    FLAG = "M7 21V3l13 4.5L7 12M3 21h9"
    HOP = "M3 19C4 5 16 4 19.5 17M14.5 14l5 3.5 2.5-5.5"
    LEFT = "M21 12H3M10 5l-7 7 7 7"
    MEETING = "M2 12h8M6 7l4 5-4 5M22 12h-8M18 7l-4 5 4 5"
    MOON = "M10 3a9 9 0 1 0 11 11C14 16 8 10 10 3z"
    MOUNTAIN = "M2 20 10 4l5 10 2-4 5 10zM7 10l3 2 2.5-2"
    PIG = (
        "M12 5a8.5 8 0 1 0 0 16 8.5 8 0 0 0 0-16zM5 8 4 3l5 2.5M19 8l1-5-5 2.5"
        "M10.5 13.5a1.8 1.8 0 0 0 0 4h3a1.8 1.8 0 0 0 0-4zM9 10v.1M15 10v.1"
    )
    PIN = "M12 2c-4 0-2 5-2 7s-5 6-1 13h6c4-7-1-11-1-13s2-7-2-7zM10 9h4"
    POT = "M3 13h18c0 5-3 8-9 8s-9-3-9-8zM12 2v7M8.5 6 12 9.5 15.5 6"
    RIGHT = "M3 12h18M14 5l7 7-7 7"
    ROSE = "M6 3l3.5 3L12 2l2.5 4L18 3c1 14-13 14-12 0zM12 14v8M12 21c0-3 3-4 6-4"
    SHIP = "M3 17h18l-3 4H6zM11 17V2l8 11h-8M8 7l-4 6h4"
    STAR = "M12 2.5l2.9 6.2 6.7.9-4.9 4.6 1.2 6.7L12 17.7 6.1 20.9l1.2-6.7L2.4 9.6l6.7-.9z"
    STOP = "M8 3h8l5 5v8l-5 5H8l-5-5V8zM8 12h8"
    TICK = "M4 13l5 6L20 5"
    TILES = "M2 20h20M3 20V5h5v15M9.5 20v-4h5v4M16 20V5h5v15"
    WEB = "M12 1v22M2.5 6.5l19 11M21.5 6.5l-19 11M12 4.5l6.5 3.7v7.6L12 19.5l-6.5-3.7V8.2z"
    ZERO = "M6 3v17M2 16l4 4 4-4M18 7c-5 0-5 13 0 13s5-13 0-13z"
