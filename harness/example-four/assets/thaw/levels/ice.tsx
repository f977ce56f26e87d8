<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="ice" tilewidth="24" tileheight="24" tilecount="24" columns="8">
 <image source="ice.png" width="192" height="72"/>
 <tile id="0" type="water">
  <animation>
   <frame tileid="0" duration="260"/>
   <frame tileid="1" duration="260"/>
   <frame tileid="2" duration="260"/>
   <frame tileid="3" duration="260"/>
  </animation>
 </tile>
 <tile id="4" type="water">
  <animation>
   <frame tileid="4" duration="300"/>
   <frame tileid="5" duration="300"/>
   <frame tileid="6" duration="300"/>
   <frame tileid="7" duration="300"/>
  </animation>
 </tile>
 <tile id="8" type="ice"/>
 <tile id="9" type="ice"/>
 <tile id="10" type="ice"/>
 <tile id="11" type="cracked">
  <animation>
   <frame tileid="11" duration="140"/>
   <frame tileid="12" duration="140"/>
  </animation>
 </tile>
 <tile id="13" type="snow"/>
 <tile id="14" type="snow"/>
 <tile id="16" type="rock">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="17" type="rock">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="20">
  <animation>
   <frame tileid="20" duration="700"/>
   <frame tileid="21" duration="700"/>
  </animation>
 </tile>
</tileset>
