"""A drawing's pickle of version 2 names its class here. It opens as a Map with thin walls."""

from ._map import Map

ThinWallMap = Map
