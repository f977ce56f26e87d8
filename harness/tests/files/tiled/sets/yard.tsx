<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="yard" tilewidth="4" tileheight="4" tilecount="40" columns="8">
 <image source="tiles.png" width="32" height="20"/>
</tileset>
