<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="emberwick" tilewidth="32" tileheight="32" tilecount="80" columns="8">
 <image source="tileset.png" width="256" height="320" />
</tileset>
