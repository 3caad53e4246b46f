<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-fabric-planner">
    <comment>Fabric Planner project</comment>
    <comment xml:lang="de">Fabric-Planner-Projekt</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="fabric-planner"/>
    <glob pattern="*.fabric"/>
    <magic priority="60">
      <match type="string" offset="0" value="SQLite format 3">
        <match type="string" offset="68" value="FABP"/>
      </match>
    </magic>
  </mime-type>
</mime-info>
