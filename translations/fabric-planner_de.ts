<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE">
<context>
    <name>planner::AcceptanceCommands</name>
    <message>
        <source>Nothing was changed.</source>
        <translation>Es wurde nichts geändert.</translation>
    </message>
    <message>
        <source>Add Test Logs</source>
        <translation>Testlogs hinzufügen</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Reading the logs…</source>
        <translation>Logs werden gelesen…</translation>
    </message>
    <message>
        <source>Add test logs</source>
        <translation>Testlogs hinzufügen</translation>
    </message>
    <message>
        <source>Logs added: %1. Already in the project: %2.</source>
        <translation>Hinzugefügte Logs: %1. Schon im Projekt: %2.</translation>
    </message>
    <message>
        <source>Logs added: %1.</source>
        <translation>Hinzugefügte Logs: %1.</translation>
    </message>
    <message>
        <source>Further files left out: %1.</source>
        <translation>Weitere ausgelassene Dateien: %1.</translation>
    </message>
    <message>
        <source>No log was added.</source>
        <translation>Es wurde kein Log hinzugefügt.</translation>
    </message>
    <message>
        <source>Not every file was added.</source>
        <translation>Nicht alle Dateien wurden hinzugefügt.</translation>
    </message>
    <message>
        <source>Remove test logs</source>
        <translation>Testlogs entfernen</translation>
    </message>
    <message>
        <source>Assign test logs</source>
        <translation>Testlogs zuordnen</translation>
    </message>
    <message>
        <source>Witness&apos;s entry</source>
        <translation>Eintrag des Zeugen</translation>
    </message>
    <message>
        <source>Move test logs</source>
        <translation>Testlogs verschieben</translation>
    </message>
    <message>
        <source>Export Test Plan</source>
        <translation>Testplan exportieren</translation>
    </message>
    <message>
        <source>Test plan.pdf</source>
        <translation>Testplan.pdf</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>%1 wurde geschrieben.</translation>
    </message>
    <message>
        <source>The test plan was not written.</source>
        <translation>Der Testplan wurde nicht geschrieben.</translation>
    </message>
    <message>
        <source>Export Acceptance Record</source>
        <translation>Abnahmeprotokoll exportieren</translation>
    </message>
    <message>
        <source>Acceptance record.pdf</source>
        <translation>Abnahmeprotokoll.pdf</translation>
    </message>
    <message>
        <source>Writing the acceptance record…</source>
        <translation>Abnahmeprotokoll wird geschrieben…</translation>
    </message>
    <message>
        <source>The record was not written.</source>
        <translation>Das Abnahmeprotokoll wurde nicht geschrieben.</translation>
    </message>
    <message>
        <source>Export the Installer&apos;s List</source>
        <translation>Liste für den Installateur exportieren</translation>
    </message>
    <message>
        <source>Cables to put right.pdf</source>
        <translation>Zu berichtigende Kabel.pdf</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>Es wurde nichts exportiert.</translation>
    </message>
</context>
<context>
    <name>planner::AcceptanceView</name>
    <message>
        <source>Acceptance tests</source>
        <translation>Abnahmetests</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Urteil</translation>
    </message>
    <message>
        <source>Working out the thresholds for this design…</source>
        <translation>Grenzwerte für diesen Entwurf werden berechnet…</translation>
    </message>
    <message>
        <source>Move them to this design</source>
        <translation>In diesen Entwurf verschieben</translation>
    </message>
    <message>
        <source>Add logs…</source>
        <translation>Logs hinzufügen…</translation>
    </message>
    <message>
        <source>Export plan…</source>
        <translation>Plan exportieren…</translation>
    </message>
    <message>
        <source>Export record…</source>
        <translation>Protokoll exportieren…</translation>
    </message>
    <message>
        <source>Judging…</source>
        <translation>Wird bewertet…</translation>
    </message>
    <message>
        <source>Acceptance</source>
        <translation>Abnahme</translation>
    </message>
    <message>
        <source>The project has logs or entries for %1.</source>
        <translation>Das Projekt enthält Logs oder Einträge für %1.</translation>
    </message>
    <message>
        <source>The project has logs or entries for a design that was deleted.</source>
        <translation>Das Projekt enthält Logs oder Einträge für einen gelöschten Entwurf.</translation>
    </message>
    <message>
        <source>Passed: %1   Failed: %2   Not shown: %3</source>
        <translation>Bestanden: %1   Nicht bestanden: %2   Nicht belegt: %3</translation>
    </message>
    <message>
        <source>Put the plan into the contract. When the cluster arrives, add the logs to see whether it is what you bought.</source>
        <translation>Nehmen Sie den Plan in den Vertrag auf. Fügen Sie nach der Lieferung die Logs hinzu, um zu sehen, ob der Cluster dem Gekauften entspricht.</translation>
    </message>
    <message>
        <source>Other runs</source>
        <translation>Andere Läufe</translation>
    </message>
</context>
<context>
    <name>planner::Actions</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Draw</source>
        <translation>&amp;Zeichnen</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Playback</source>
        <translation>&amp;Wiedergabe</translation>
    </message>
    <message>
        <source>De&amp;cide</source>
        <translation>&amp;Entscheiden</translation>
    </message>
    <message>
        <source>P&amp;urchase</source>
        <translation>Ein&amp;kauf</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>&amp;Glossary</source>
        <translation>&amp;Glossar</translation>
    </message>
    <message>
        <source>&amp;About Fabric Planner</source>
        <translation>Über &amp;Fabric Planner</translation>
    </message>
    <message>
        <source>&amp;New Project</source>
        <translation>&amp;Neues Projekt</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Open the &amp;Worked Example</source>
        <translation>Beis&amp;piel öffnen</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>&amp;Import Fabric…</source>
        <translation>Fabric &amp;importieren…</translation>
    </message>
    <message>
        <source>Load &amp;Model (config.json)…</source>
        <translation>&amp;Modell laden (config.json)…</translation>
    </message>
    <message>
        <source>Check Against &amp;Your Own Runs…</source>
        <translation>Mit &amp;eigenen Läufen abgleichen…</translation>
    </message>
    <message>
        <source>Export &amp;Parts List…</source>
        <translation>Stü&amp;ckliste exportieren…</translation>
    </message>
    <message>
        <source>Export &amp;Cable Schedule…</source>
        <translation>&amp;Kabelliste exportieren…</translation>
    </message>
    <message>
        <source>Export &amp;Topology…</source>
        <translation>&amp;Topologie exportieren…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>&amp;New Design</source>
        <translation>&amp;Neuer Entwurf</translation>
    </message>
    <message>
        <source>New Design on a &amp;Blank Canvas</source>
        <translation>Neuer Entwurf auf &amp;leerer Zeichenfläche</translation>
    </message>
    <message>
        <source>New Design from a &amp;Published One</source>
        <translation>Neuer Entwurf nach &amp;veröffentlichtem Vorbild</translation>
    </message>
    <message>
        <source>&amp;Duplicate Design</source>
        <translation>Entwurf &amp;duplizieren</translation>
    </message>
    <message>
        <source>Rena&amp;me Design…</source>
        <translation>Entwurf &amp;umbenennen…</translation>
    </message>
    <message>
        <source>De&amp;lete Design</source>
        <translation>&amp;Entwurf löschen</translation>
    </message>
    <message>
        <source>Add a &amp;Fault…</source>
        <translation>&amp;Störung hinzufügen…</translation>
    </message>
    <message>
        <source>R&amp;epair All Faults</source>
        <translation>&amp;Alle Störungen beheben</translation>
    </message>
    <message>
        <source>&amp;Currency…</source>
        <translation>Wä&amp;hrung…</translation>
    </message>
    <message>
        <source>&amp;Add Part to the Catalogue…</source>
        <translation>&amp;Teil zum Katalog hinzufügen…</translation>
    </message>
    <message>
        <source>&amp;Add Devices…</source>
        <translation>&amp;Geräte hinzufügen…</translation>
    </message>
    <message>
        <source>Connect &amp;To…</source>
        <translation>&amp;Verbinden mit…</translation>
    </message>
    <message>
        <source>C&amp;ut</source>
        <translation>&amp;Ausschneiden</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>&amp;Duplizieren</translation>
    </message>
    <message>
        <source>Duplicate P&amp;od</source>
        <translation>&amp;Pod duplizieren</translation>
    </message>
    <message>
        <source>Rena&amp;me…</source>
        <translation>&amp;Umbenennen…</translation>
    </message>
    <message>
        <source>Change T&amp;ier To</source>
        <translation>S&amp;tufe ändern in</translation>
    </message>
    <message>
        <source>&amp;Leaf</source>
        <translation>&amp;Leaf</translation>
    </message>
    <message>
        <source>&amp;Spine</source>
        <translation>&amp;Spine</translation>
    </message>
    <message>
        <source>&amp;Core</source>
        <translation>&amp;Core</translation>
    </message>
    <message>
        <source>D&amp;elete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>&amp;Select All</source>
        <translation>Alles aus&amp;wählen</translation>
    </message>
    <message>
        <source>Select &amp;Whole Tier</source>
        <translation>Ganze Stu&amp;fe auswählen</translation>
    </message>
    <message>
        <source>Select W&amp;hole Pod</source>
        <translation>Ganzen P&amp;od auswählen</translation>
    </message>
    <message>
        <source>Select Their &amp;Links</source>
        <translation>&amp;Zugehörige Links auswählen</translation>
    </message>
    <message>
        <source>&amp;Find a Device</source>
        <translation>Gerät &amp;suchen</translation>
    </message>
    <message>
        <source>Tid&amp;y into Tiers</source>
        <translation>Nach Stufen o&amp;rdnen</translation>
    </message>
    <message>
        <source>&amp;Regenerate…</source>
        <translation>&amp;Neu erzeugen…</translation>
    </message>
    <message>
        <source>&amp;Plan</source>
        <translation>&amp;Planen</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation>&amp;Vergleichen</translation>
    </message>
    <message>
        <source>C&amp;ost</source>
        <translation>&amp;Kosten</translation>
    </message>
    <message>
        <source>&amp;Documents</source>
        <translation>&amp;Dokumente</translation>
    </message>
    <message>
        <source>T&amp;raffic</source>
        <translation>Ve&amp;rkehr</translation>
    </message>
    <message>
        <source>Dr&amp;aw</source>
        <translation>&amp;Zeichnen</translation>
    </message>
    <message>
        <source>Pac&amp;kets</source>
        <translation>P&amp;akete</translation>
    </message>
    <message>
        <source>Faults</source>
        <translation>Störungen</translation>
    </message>
    <message>
        <source>&amp;Evidence</source>
        <translation>&amp;Belege</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>Zoom O&amp;ut</source>
        <translation>Verk&amp;leinern</translation>
    </message>
    <message>
        <source>Zoom to &amp;Fit</source>
        <translation>&amp;Einpassen</translation>
    </message>
    <message>
        <source>&amp;Wheel Zooms Without Ctrl</source>
        <translation>Mausrad zoomt &amp;ohne Strg</translation>
    </message>
    <message>
        <source>Show &amp;Moving Packets</source>
        <translation>Be&amp;wegte Pakete zeigen</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Farbschema</translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation>&amp;System</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>Spra&amp;che</translation>
    </message>
    <message>
        <source>Full &amp;Screen</source>
        <translation>Vollb&amp;ild</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Abspielen</translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation>Schritt &amp;zurück</translation>
    </message>
    <message>
        <source>Step &amp;Forward</source>
        <translation>Schritt &amp;vor</translation>
    </message>
    <message>
        <source>&amp;Slower</source>
        <translation>&amp;Langsamer</translation>
    </message>
    <message>
        <source>F&amp;aster</source>
        <translation>S&amp;chneller</translation>
    </message>
    <message>
        <source>Jump to the &amp;Worst Moment</source>
        <translation>Zum schlimmsten &amp;Moment springen</translation>
    </message>
    <message>
        <source>&amp;Look Closer</source>
        <translation>&amp;Genauer ansehen</translation>
    </message>
    <message>
        <source>Export Decision &amp;Memo…</source>
        <translation>Entscheidungs&amp;vorlage exportieren…</translation>
    </message>
    <message>
        <source>Export Full &amp;Report…</source>
        <translation>Vollständigen &amp;Bericht exportieren…</translation>
    </message>
    <message>
        <source>&amp;Export Cluster Brief…</source>
        <translation>Cluster-&amp;Lastenheft exportieren…</translation>
    </message>
    <message>
        <source>Export Blank &amp;Price Sheet…</source>
        <translation>Leeres &amp;Preisblatt exportieren…</translation>
    </message>
    <message>
        <source>Add &amp;Quotes…</source>
        <translation>&amp;Angebote hinzufügen…</translation>
    </message>
    <message>
        <source>Export Questions for the &amp;Vendor…</source>
        <translation>&amp;Fragen an den Anbieter exportieren…</translation>
    </message>
    <message>
        <source>Export &amp;Levelled Quotes…</source>
        <translation>An&amp;geglichene Angebote exportieren…</translation>
    </message>
    <message>
        <source>Export &amp;Test Plan…</source>
        <translation>&amp;Testplan exportieren…</translation>
    </message>
    <message>
        <source>Add Test L&amp;ogs…</source>
        <translation>Testl&amp;ogs hinzufügen…</translation>
    </message>
    <message>
        <source>Export &amp;Acceptance Record…</source>
        <translation>Ab&amp;nahmeprotokoll exportieren…</translation>
    </message>
    <message>
        <source>Plan a &amp;Cluster…</source>
        <translation>&amp;Cluster planen…</translation>
    </message>
    <message>
        <source>Open an &amp;Example</source>
        <translation>&amp;Beispiel öffnen</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation>&amp;Präsentieren</translation>
    </message>
    <message>
        <source>Present &amp;Without Prices</source>
        <translation>&amp;Ohne Preise präsentieren</translation>
    </message>
    <message>
        <source>Export the &amp;Deck…</source>
        <translation>&amp;Folien exportieren…</translation>
    </message>
    <message>
        <source>Take a &amp;Snapshot…</source>
        <translation>&amp;Momentaufnahme erstellen…</translation>
    </message>
    <message>
        <source>Give This Design Its &amp;Own Need</source>
        <translation>Diesem Entwurf einen ei&amp;genen Bedarf geben</translation>
    </message>
    <message>
        <source>&amp;Give All Compared Designs This Need</source>
        <translation>Allen verglichenen Entwürfen diesen &amp;Bedarf geben</translation>
    </message>
    <message>
        <source>Drop This Design&apos;s Own Price&amp;s</source>
        <translation>Eigene &amp;Preise dieses Entwurfs verwerfen</translation>
    </message>
    <message>
        <source>New Design from an Offer…</source>
        <translation>Neuer Entwurf aus einem Angebot…</translation>
    </message>
    <message>
        <source>Add Ser&amp;ver to the Catalogue…</source>
        <translation>Server zum &amp;Katalog hinzufügen…</translation>
    </message>
    <message>
        <source>&amp;Load Prices or a Catalogue…</source>
        <translation>Preise oder Katalog &amp;laden…</translation>
    </message>
    <message>
        <source>Site</source>
        <translation>Standort</translation>
    </message>
    <message>
        <source>Load Jobs (a Table or sacct)…</source>
        <translation>Jobs laden (Tabelle oder sacct)…</translation>
    </message>
    <message>
        <source>Mix of Jobs…</source>
        <translation>Job-Mix…</translation>
    </message>
    <message>
        <source>Week</source>
        <translation>Woche</translation>
    </message>
    <message>
        <source>Export &amp;Finance Workbook…</source>
        <translation>Finanz-Arbeitsmappe exportieren…</translation>
    </message>
    <message>
        <source>&amp;Compare the Bids as Designs</source>
        <translation>Angebote als &amp;Entwürfe vergleichen</translation>
    </message>
    <message>
        <source>Export A&amp;ward Report…</source>
        <translation>Vergabevermerk e&amp;xportieren…</translation>
    </message>
    <message>
        <source>Export Res&amp;ult for the Vendor…</source>
        <translation>Ergebn&amp;is für den Anbieter exportieren…</translation>
    </message>
</context>
<context>
    <name>planner::AwardPane</name>
    <message>
        <source>Points of the bids</source>
        <translation>Punkte der Angebote</translation>
    </message>
    <message>
        <source>Criteria…</source>
        <translation>Kriterien…</translation>
    </message>
    <message>
        <source>Marks for this bid…</source>
        <translation>Noten für dieses Angebot…</translation>
    </message>
    <message>
        <source>Export this vendor&apos;s letter…</source>
        <translation>Brief an diesen Anbieter exportieren…</translation>
    </message>
    <message>
        <source>Export award report…</source>
        <translation>Vergabevermerk exportieren…</translation>
    </message>
    <message>
        <source>Simulating each bid…</source>
        <translation>Jedes Angebot wird simuliert…</translation>
    </message>
</context>
<context>
    <name>planner::BreakdownCharts</name>
    <message>
        <source>Where the step&apos;s time goes</source>
        <translation>Zeitanteile des Schritts</translation>
    </message>
    <message>
        <source>Cost by part</source>
        <translation>Kosten nach Teil</translation>
    </message>
    <message>
        <source>Packets arrived, by latency</source>
        <translation>Zugestellte Pakete nach Latenz</translation>
    </message>
    <message>
        <source>fabric: %1</source>
        <translation>Fabric: %1</translation>
    </message>
    <message>
        <source>network: %1</source>
        <translation>Netz: %1</translation>
    </message>
    <message>
        <source>no packets</source>
        <translation>keine Pakete</translation>
    </message>
    <message>
        <source>p99: %1</source>
        <translation>p99: %1</translation>
    </message>
    <message>
        <source>all in the rent</source>
        <translation>alles in der Miete</translation>
    </message>
</context>
<context>
    <name>planner::BriefView</name>
    <message>
        <source>Cluster brief</source>
        <translation>Cluster-Lastenheft</translation>
    </message>
    <message>
        <source>We want to</source>
        <translation>Wir wollen</translation>
    </message>
    <message>
        <source>Buy</source>
        <translation>Kaufen</translation>
    </message>
    <message>
        <source>Rent (a shorter form)</source>
        <translation>Mieten (Kurzform)</translation>
    </message>
    <message>
        <source>The fabric is</source>
        <translation>Die Fabric ist</translation>
    </message>
    <message>
        <source>Named</source>
        <translation>Vorgegeben</translation>
    </message>
    <message>
        <source>Left open, for any make</source>
        <translation>Offen, herstellerneutral</translation>
    </message>
    <message>
        <source>Sections of the brief</source>
        <translation>Abschnitte des Lastenhefts</translation>
    </message>
    <message>
        <source>Export brief…</source>
        <translation>Lastenheft exportieren…</translation>
    </message>
    <message>
        <source>Export blank price sheet…</source>
        <translation>Leeres Preisblatt exportieren…</translation>
    </message>
    <message>
        <source>Export Price Sheet</source>
        <translation>Preisblatt exportieren</translation>
    </message>
    <message>
        <source>Excel workbooks (*.xlsx)</source>
        <translation>Excel-Arbeitsmappen (*.xlsx)</translation>
    </message>
    <message>
        <source>Price sheet</source>
        <translation>Preisblatt</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Referenz</translation>
    </message>
    <message>
        <source>Of the tender</source>
        <translation>Der Ausschreibung</translation>
    </message>
    <message>
        <source>Revision</source>
        <translation>Revision</translation>
    </message>
    <message>
        <source>Such as B</source>
        <translation>z. B. B</translation>
    </message>
    <message>
        <source>Questions by</source>
        <translation>Fragen bis</translation>
    </message>
    <message>
        <source>Offers by</source>
        <translation>Angebote bis</translation>
    </message>
    <message>
        <source>Delivery by</source>
        <translation>Lieferung bis</translation>
    </message>
    <message>
        <source>We buy</source>
        <translation>Wir kaufen</translation>
    </message>
    <message>
        <source>Servers and networks</source>
        <translation>Server und Netze</translation>
    </message>
    <message>
        <source>The networks alone</source>
        <translation>Nur die Netze</translation>
    </message>
    <message>
        <source>Scheduler</source>
        <translation>Scheduler</translation>
    </message>
    <message>
        <source>Slurm or Kubernetes</source>
        <translation>Slurm oder Kubernetes</translation>
    </message>
    <message>
        <source>Slurm</source>
        <translation>Slurm</translation>
    </message>
    <message>
        <source>Kubernetes</source>
        <translation>Kubernetes</translation>
    </message>
    <message>
        <source>Your own text</source>
        <translation>Eigener Text</translation>
    </message>
    <message>
        <source>It ends this section. A line that starts with “Must:” or “Should:” becomes a numbered requirement.</source>
        <translation>Steht am Ende des Abschnitts. Eine Zeile, die mit „Muss:“ oder „Soll:“ beginnt, wird zur nummerierten Anforderung.</translation>
    </message>
    <message>
        <source>Choose sections</source>
        <translation>Abschnitte wählen</translation>
    </message>
    <message>
        <source>Your own words may tell vendors more than you mean to.</source>
        <translation>Ihr eigener Text verrät Anbietern vielleicht mehr als gewollt.</translation>
    </message>
    <message>
        <source>Export Anyway</source>
        <translation>Trotzdem exportieren</translation>
    </message>
    <message>
        <source>Buyer</source>
        <translation>Auftraggeber</translation>
    </message>
    <message>
        <source>Your organization</source>
        <translation>Ihre Organisation</translation>
    </message>
    <message>
        <source>We ask for</source>
        <translation>Wir verlangen</translation>
    </message>
    <message>
        <source>Work, if the make is open</source>
        <translation>Leistung, wenn der Hersteller offen ist</translation>
    </message>
    <message>
        <source>These GPUs</source>
        <translation>Diese GPUs</translation>
    </message>
    <message>
        <source>An amount of work</source>
        <translation>Eine Menge an Arbeit</translation>
    </message>
    <message>
        <source>Award criteria…</source>
        <translation>Zuschlagskriterien…</translation>
    </message>
    <message>
        <source>Send the same brief to every vendor. They get exactly these pages, which name no price, budget, rival, model or design of yours.</source>
        <translation>Senden Sie jedem Anbieter dasselbe Lastenheft. Er erhält genau diese Seiten, die keinen Preis, kein Budget, keinen Wettbewerber, kein Modell und keinen Entwurf von Ihnen nennen.</translation>
    </message>
    <message>
        <source>Before You Send It</source>
        <translation>Vor dem Versand</translation>
    </message>
</context>
<context>
    <name>planner::CaseBrowser</name>
    <message>
        <source>Predicted (up) against measured</source>
        <translation>Prognose (senkrecht) zu Messung</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>Fälle</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>Fall</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Gemessen</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>Prognose</translation>
    </message>
    <message>
        <source>The planner is</source>
        <translation>Der Planer ist</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Size of the error</source>
        <translation>Größe des Fehlers</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Median</translation>
    </message>
    <message>
        <source>9 in 10</source>
        <translation>9 von 10</translation>
    </message>
    <message>
        <source>Half of the cases lie within the median, and nine in ten within the last figure.</source>
        <translation>Die Hälfte der Fälle liegt innerhalb des Medians, neun von zehn innerhalb des letzten Werts.</translation>
    </message>
    <message>
        <source>Not predicted</source>
        <translation>Keine Prognose</translation>
    </message>
    <message>
        <source>click a dot</source>
        <translation>Punkt anklicken</translation>
    </message>
    <message>
        <source>by GPUs; above zero, the planner is too slow</source>
        <translation>nach GPUs; über null ist der Planer zu langsam</translation>
    </message>
    <message>
        <source>by size; above zero, the planner is too slow</source>
        <translation>nach Größe; über null ist der Planer zu langsam</translation>
    </message>
    <message>
        <source>This row cannot be predicted</source>
        <translation>Für diese Zeile ist keine Prognose möglich</translation>
    </message>
</context>
<context>
    <name>planner::CaseCard</name>
    <message>
        <source>One scale-up domain, without a fabric</source>
        <translation>Eine Scale-up-Domäne, ohne Fabric</translation>
    </message>
    <message>
        <source>%1, %2 × %3 for %4 GPUs; scale-up domains of %5</source>
        <translation>%1, %2 × %3 für %4 GPUs; Scale-up-Domänen zu je %5</translation>
    </message>
    <message>
        <source>Algorithm: %1, forced</source>
        <translation>Algorithmus: %1, erzwungen</translation>
    </message>
    <message>
        <source>Algorithm: the library&apos;s choice</source>
        <translation>Algorithmus: von der Bibliothek gewählt</translation>
    </message>
    <message>
        <source>With reduction in the switches</source>
        <translation>Mit Reduktion in den Switches</translation>
    </message>
    <message>
        <source>%1 sequences of %2 tokens a step</source>
        <translation>%1 Sequenzen mit %2 Tokens je Schritt</translation>
    </message>
    <message>
        <source>Layout: %1</source>
        <translation>Aufteilung: %1</translation>
    </message>
    <message>
        <source>Assumed, as the source does not say: %1</source>
        <translation>Angenommen, da in der Quelle nicht genannt: %1</translation>
    </message>
    <message>
        <source>Measured by %1: %2</source>
        <translation>Gemessen von %1: %2</translation>
    </message>
    <message>
        <source>Measured %1, predicted %2: %3</source>
        <translation>Gemessen %1, Prognose %2: %3</translation>
    </message>
    <message>
        <source>Predicted %1</source>
        <translation>Prognose %1</translation>
    </message>
    <message>
        <source>Tensor %1, experts over %2</source>
        <translation>Tensor %1, Experten auf %2</translation>
    </message>
    <message>
        <source>Tensor %1</source>
        <translation>Tensor %1</translation>
    </message>
    <message>
        <source>%1; the cache in %2</source>
        <translation>%1; Cache in %2</translation>
    </message>
    <message>
        <source>The measured band runs from %1 to %2.</source>
        <translation>Das gemessene Band reicht von %1 bis %2.</translation>
    </message>
    <message>
        <source>It took %1. The planner predicts %2.</source>
        <translation>Es dauerte %1. Der Planer sagt voraus: %2.</translation>
    </message>
    <message>
        <source>What is assumed or uncertain: %1.</source>
        <translation>Angenommen oder unsicher: %1.</translation>
    </message>
</context>
<context>
    <name>planner::CatalogView</name>
    <message>
        <source>Parts of the catalogue</source>
        <translation>Teile des Katalogs</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Teil</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Preis</translation>
    </message>
    <message>
        <source>Basis</source>
        <translation>Grundlage</translation>
    </message>
    <message>
        <source>Figures of the part</source>
        <translation>Kennzahlen des Teils</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Kennzahl</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Find a part</source>
        <translation>Teil suchen</translation>
    </message>
    <message>
        <source>Source: %1</source>
        <translation>Quelle: %1</translation>
    </message>
    <message>
        <source>%1 (announced)</source>
        <translation>%1 (angekündigt)</translation>
    </message>
    <message>
        <source>%1 (price only)</source>
        <translation>%1 (nur Preis)</translation>
    </message>
    <message>
        <source>per %1</source>
        <translation>je %1</translation>
    </message>
    <message>
        <source>Type over a blue figure to use your own. An empty price is a missing one. All designs use this catalogue, except where they have prices of their own.</source>
        <translation>Überschreiben Sie einen blauen Wert, um Ihren eigenen zu verwenden. Ein leerer Preis gilt als fehlend. Alle Entwürfe verwenden diesen Katalog, soweit sie keine eigenen Preise haben.</translation>
    </message>
    <message>
        <source>Servers</source>
        <translation>Server</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPUs</translation>
    </message>
    <message>
        <source>Adapters</source>
        <translation>Adapter</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>Switches</translation>
    </message>
    <message>
        <source>Transceivers</source>
        <translation>Transceiver</translation>
    </message>
    <message>
        <source>Cables</source>
        <translation>Kabel</translation>
    </message>
    <message>
        <source>Links between halls</source>
        <translation>Verbindungen zwischen Hallen</translation>
    </message>
    <message>
        <source>Management and licences</source>
        <translation>Management und Lizenzen</translation>
    </message>
    <message>
        <source>Running costs</source>
        <translation>Laufende Kosten</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>Regionen</translation>
    </message>
    <message>
        <source>Platforms and makers</source>
        <translation>Plattformen und Hersteller</translation>
    </message>
    <message>
        <source>Lead time</source>
        <translation>Lieferzeit</translation>
    </message>
    <message>
        <source>The usual one for its kind</source>
        <translation>Die übliche für seine Art</translation>
    </message>
</context>
<context>
    <name>planner::CheckList</name>
    <message>
        <source>Checks</source>
        <translation>Prüfungen</translation>
    </message>
    <message>
        <source>Not simulated: %1</source>
        <translation>Nicht simuliert: %1</translation>
    </message>
    <message>
        <source>The checks found nothing.</source>
        <translation>Prüfungen ohne Befund.</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>Es wurde nichts geändert.</translation>
    </message>
</context>
<context>
    <name>planner::ChoiceNotice</name>
    <message>
        <source>Use that one</source>
        <translation>Diesen verwenden</translation>
    </message>
    <message>
        <source>This brief is for %1, but the memo asks for %2.</source>
        <translation>Dieses Lastenheft gilt für %1, doch die Entscheidungsvorlage empfiehlt %2.</translation>
    </message>
    <message>
        <source>This brief is for %1, which you have chosen.</source>
        <translation>Dieses Lastenheft gilt für %1, das Sie gewählt haben.</translation>
    </message>
</context>
<context>
    <name>planner::CollectiveView</name>
    <message>
        <source>Bus bandwidth by message size</source>
        <translation>Busbandbreite nach Nachrichtengröße</translation>
    </message>
    <message>
        <source>As nccl-tests would print it</source>
        <translation>Wie nccl-tests es ausgeben würde</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Time, µs</source>
        <translation>Zeit, µs</translation>
    </message>
    <message>
        <source>algbw</source>
        <translation>algbw</translation>
    </message>
    <message>
        <source>busbw</source>
        <translation>busbw</translation>
    </message>
    <message>
        <source>Algorithm</source>
        <translation>Algorithmus</translation>
    </message>
    <message>
        <source>Collective</source>
        <translation>Kollektiv</translation>
    </message>
    <message>
        <source>Nearest published…</source>
        <translation>Ähnlichste Messung…</translation>
    </message>
    <message>
        <source>computing…</source>
        <translation>wird berechnet…</translation>
    </message>
    <message>
        <source>%1: %2, %3</source>
        <translation>%1: %2, %3</translation>
    </message>
    <message>
        <source>%1 GB/s</source>
        <translation>%1 GB/s</translation>
    </message>
    <message>
        <source>peak: %1</source>
        <translation>Spitze: %1</translation>
    </message>
    <message>
        <source>%1 over all joined GPUs takes %2, and likely %3 to %4. The table&apos;s bandwidths are in GB/s.</source>
        <translation>Für %1 über alle verbundenen GPUs dauert es %2, wahrscheinlich %3 bis %4. Die Tabelle nennt Bandbreiten in GB/s.</translation>
    </message>
    <message>
        <source>Each GPU sends to the next. Modelled, with no measurement to check against.</source>
        <translation>Jede GPU sendet an die nächste. Modelliert, ohne Messung zum Abgleich.</translation>
    </message>
</context>
<context>
    <name>planner::ComparePage</name>
    <message>
        <source>Overview</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>What would change it</source>
        <translation>Was es ändern würde</translation>
    </message>
    <message>
        <source>Beyond the numbers</source>
        <translation>Jenseits der Zahlen</translation>
    </message>
    <message>
        <source>Snapshots</source>
        <translation>Momentaufnahmen</translation>
    </message>
    <message>
        <source>A week</source>
        <translation>Eine Woche</translation>
    </message>
    <message>
        <source>One step</source>
        <translation>Ein Schritt</translation>
    </message>
    <message>
        <source>Search for designs</source>
        <translation>Entwürfe suchen</translation>
    </message>
    <message>
        <source>Vary one setting</source>
        <translation>Eine Einstellung variieren</translation>
    </message>
    <message>
        <source>Bought together</source>
        <translation>Zusammen gekauft</translation>
    </message>
</context>
<context>
    <name>planner::CostPage</name>
    <message>
        <source>Parts</source>
        <translation>Teile</translation>
    </message>
    <message>
        <source>Cost of ownership</source>
        <translation>Gesamtkosten</translation>
    </message>
    <message>
        <source>Catalogue</source>
        <translation>Katalog</translation>
    </message>
    <message>
        <source>Quotes</source>
        <translation>Angebote</translation>
    </message>
    <message>
        <source>Currency: %1</source>
        <translation>Währung: %1</translation>
    </message>
    <message>
        <source>Export parts…</source>
        <translation>Teile exportieren…</translation>
    </message>
    <message>
        <source>Add part…</source>
        <translation>Neues Teil…</translation>
    </message>
    <message>
        <source>Export cables…</source>
        <translation>Kabel exportieren…</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>Ausbau</translation>
    </message>
    <message>
        <source>Add server…</source>
        <translation>Server hinzufügen…</translation>
    </message>
    <message>
        <source>Load prices or catalogue…</source>
        <translation>Preise oder Katalog laden…</translation>
    </message>
    <message>
        <source>Finance</source>
        <translation>Finanzen</translation>
    </message>
    <message>
        <source>Export workbook…</source>
        <translation>Arbeitsmappe exportieren…</translation>
    </message>
</context>
<context>
    <name>planner::CostTable</name>
    <message>
        <source>missing</source>
        <translation>fehlt</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 ändern</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>Es wurde nichts geändert.</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
</context>
<context>
    <name>planner::DecisionCommands</name>
    <message>
        <source>Nothing was changed.</source>
        <translation>Es wurde nichts geändert.</translation>
    </message>
    <message>
        <source>Plan a cluster</source>
        <translation>Cluster planen</translation>
    </message>
    <message>
        <source>Export the Deck</source>
        <translation>Folien exportieren</translation>
    </message>
    <message>
        <source>Cluster network</source>
        <translation>Cluster-Netz</translation>
    </message>
    <message>
        <source>A what-if, and not the saved designs</source>
        <translation>Ein Was-wäre-wenn, nicht die gespeicherten Entwürfe</translation>
    </message>
    <message>
        <source>Writing the deck…</source>
        <translation>Folien werden geschrieben…</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>%1 geschrieben</translation>
    </message>
    <message>
        <source>The deck was not written.</source>
        <translation>Die Folien wurden nicht geschrieben.</translation>
    </message>
    <message>
        <source>Take a Snapshot</source>
        <translation>Momentaufnahme erstellen</translation>
    </message>
    <message>
        <source>Freeze</source>
        <translation>Festhalten</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Approved %1</source>
        <translation>Freigegeben %1</translation>
    </message>
    <message>
        <source>A snapshot keeps the designs, prices, results and verdict as they are now. Nothing that you or a later version does changes it.</source>
        <translation>Eine Momentaufnahme hält Entwürfe, Preise, Ergebnisse und Urteil so fest, wie sie jetzt sind. Weder Sie noch eine spätere Version ändern daran etwas.</translation>
    </message>
    <message>
        <source>Its project was closed before its results were ready.</source>
        <translation>Das Projekt wurde geschlossen, bevor die Ergebnisse vorlagen.</translation>
    </message>
    <message>
        <source>Take a snapshot</source>
        <translation>Momentaufnahme erstellen</translation>
    </message>
    <message>
        <source>No snapshot was taken.</source>
        <translation>Es wurde keine Momentaufnahme erstellt.</translation>
    </message>
    <message>
        <source>Wrote the deck</source>
        <translation>Folien geschrieben</translation>
    </message>
    <message>
        <source>%1 is under Compare &gt; More &gt; Snapshots. Save the project to keep it.</source>
        <translation>%1 steht unter Vergleich &gt; Mehr &gt; Momentaufnahmen. Speichern Sie das Projekt, um es zu behalten.</translation>
    </message>
</context>
<context>
    <name>planner::DesignForm</name>
    <message>
        <source>From a config.json…</source>
        <translation>Aus config.json…</translation>
    </message>
    <message>
        <source>%1 is unavailable: %2</source>
        <translation>%1 ist nicht verfügbar: %2</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 ändern</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Regenerate</source>
        <translation>Neu erzeugen</translation>
    </message>
    <message>
        <source>This replaces the drawing with a generated fabric, and discards all that was drawn or imported.

Undo brings it back. To keep both, cancel and duplicate the design first.</source>
        <translation>Dies ersetzt die Zeichnung durch eine erzeugte Fabric und verwirft alles Gezeichnete und Importierte.

„Rückgängig“ holt es zurück. Um beides zu behalten, brechen Sie ab und duplizieren Sie erst den Entwurf.</translation>
    </message>
</context>
<context>
    <name>planner::DetailsView</name>
    <message>
        <source>None.</source>
        <translation>Keine.</translation>
    </message>
    <message>
        <source>%1 (%2 ports)</source>
        <translation>%1 (%2 Ports)</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 bei %2</translation>
    </message>
    <message>
        <source>%1; %2 links</source>
        <translation>%1; %2 Links</translation>
    </message>
    <message>
        <source>Oversubscription as built: %1</source>
        <translation>Überbuchung wie gebaut: %1</translation>
    </message>
    <message>
        <source>Oversubscription: %1, and %2 between pods</source>
        <translation>Überbuchung: %1, zwischen Pods %2</translation>
    </message>
    <message>
        <source>Bisection bandwidth as built: %1 each way</source>
        <translation>Bisektionsbandbreite wie gebaut: %1 je Richtung</translation>
    </message>
    <message>
        <source>Switches on a path: %1 on average, %2 at most</source>
        <translation>Switches je Pfad: im Mittel %1, höchstens %2</translation>
    </message>
    <message>
        <source>Every GPU reaches every other</source>
        <translation>Jede GPU erreicht jede andere</translation>
    </message>
    <message>
        <source>Some GPUs are cut off</source>
        <translation>Einige GPUs sind abgeschnitten</translation>
    </message>
    <message>
        <source>%1 parameters in %2</source>
        <translation>%1 Parameter in %2</translation>
    </message>
    <message>
        <source>A mean step works on %1 requests</source>
        <translation>Im Mittel %1 Anfragen je Schritt</translation>
    </message>
    <message>
        <source>First token: %1, p99 %2</source>
        <translation>Erstes Token: %1, p99 %2</translation>
    </message>
    <message>
        <source>Per token: %1, p99 %2</source>
        <translation>Je Token: %1, p99 %2</translation>
    </message>
    <message>
        <source>%1 parameters in %2, on %3</source>
        <translation>%1 Parameter in %2, mit %3</translation>
    </message>
    <message>
        <source>%1 sequences of %2 tokens a step</source>
        <translation>%1 Sequenzen mit %2 Tokens je Schritt</translation>
    </message>
    <message>
        <source>Layout: %1</source>
        <translation>Aufteilung: %1</translation>
    </message>
    <message>
        <source>Of %1 on each GPU, it uses %2</source>
        <translation>Von %1 je GPU belegt er %2</translation>
    </message>
    <message>
        <source>%1 tokens a second</source>
        <translation>%1 Tokens pro Sekunde</translation>
    </message>
    <message>
        <source>Fabric</source>
        <translation>Fabric</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>Job</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>The step leaves failures out. The cost of work counts them, as a goodput of %1.</source>
        <translation>Der Schritt enthält keine Ausfälle. In die Kosten der Arbeit gehen sie als Goodput von %1 ein.</translation>
    </message>
</context>
<context>
    <name>planner::DeviceList</name>
    <message>
        <source>servers</source>
        <translation>Server</translation>
    </message>
    <message>
        <source>hosts</source>
        <translation>Hosts</translation>
    </message>
    <message>
        <source>leaves</source>
        <translation>Leaves</translation>
    </message>
    <message>
        <source>spines</source>
        <translation>Spines</translation>
    </message>
    <message>
        <source>cores</source>
        <translation>Cores</translation>
    </message>
    <message>
        <source>%1  ·  %2 of %3 ports</source>
        <translation>%1  ·  %2 von %3 Ports</translation>
    </message>
    <message>
        <source>Find a device, or “leaves”</source>
        <translation>Gerät oder „Leaves“ suchen</translation>
    </message>
    <message>
        <source>Find a device</source>
        <translation>Gerät suchen</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Geräte</translation>
    </message>
</context>
<context>
    <name>planner::DocumentView</name>
    <message>
        <source>Preview: %1</source>
        <translation>Vorschau: %1</translation>
    </message>
    <message>
        <source>Writing…</source>
        <translation>Wird erstellt…</translation>
    </message>
    <message>
        <source>Simulating…</source>
        <translation>Simulation…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln page(s)</source>
        <translation>
            <numerusform>%Ln Seite</numerusform>
            <numerusform>%Ln Seiten</numerusform>
        </translation>
    </message>
    <message>
        <source>Export %1</source>
        <translation>%1 exportieren</translation>
    </message>
</context>
<context>
    <name>planner::DocumentsPage</name>
    <message>
        <source>Brief for vendors</source>
        <translation>Lastenheft</translation>
    </message>
    <message>
        <source>Decision memo</source>
        <translation>Entscheidungsvorlage</translation>
    </message>
    <message>
        <source>Full report</source>
        <translation>Gesamtbericht</translation>
    </message>
    <message>
        <source>Acceptance</source>
        <translation>Abnahme</translation>
    </message>
</context>
<context>
    <name>planner::DomainList</name>
    <message>
        <source>Fault domains</source>
        <translation>Ausfalldomänen</translation>
    </message>
    <message>
        <source>If one is lost</source>
        <translation>Bei Ausfall von</translation>
    </message>
    <message>
        <source>GPUs hit</source>
        <translation>Betr. GPUs</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>The job</source>
        <translation>Der Job</translation>
    </message>
    <message>
        <source>Simulating the loss of each…</source>
        <translation>Jeder Ausfall wird simuliert…</translation>
    </message>
    <message>
        <source>There is no fabric that could fail.</source>
        <translation>Es gibt keine Fabric, die ausfallen könnte.</translation>
    </message>
    <message>
        <source>Worst first. Of components that are wired alike, the loss of one is simulated. Choose a row to see it.</source>
        <translation>Das Schlimmste zuerst. Von gleich verkabelten Komponenten wird der Ausfall einer einzigen simuliert. Wählen Sie eine Zeile, um ihn zu sehen.</translation>
    </message>
    <message>
        <source>same</source>
        <translation>gleich</translation>
    </message>
    <message>
        <source>−%1</source>
        <translation>−%1</translation>
    </message>
    <message>
        <source>Without %1, %2 GPUs are cut off, and the job starts again on the rest.</source>
        <translation>Ohne %1 sind %2 GPUs abgeschnitten, und der Job startet auf den übrigen neu.</translation>
    </message>
    <message>
        <source>Without %1, traffic takes the other paths.</source>
        <translation>Ohne %1 nimmt der Verkehr die anderen Pfade.</translation>
    </message>
    <message>
        <source>Without %1, %2 GPUs lose their link. After a restart they use their neighbours&apos;.</source>
        <translation>Ohne %1 verlieren %2 GPUs ihren Link. Nach einem Neustart nutzen sie die Links ihrer Nachbarn.</translation>
    </message>
    <message>
        <source>Without %1, %2 GPUs lose a link, and carry on.</source>
        <translation>Ohne %1 verlieren %2 GPUs einen Link und arbeiten weiter.</translation>
    </message>
    <message>
        <source>Fail %1</source>
        <translation>%1 ausfallen lassen</translation>
    </message>
    <message>
        <source>Without %1, the job cannot run on what is left.</source>
        <translation>Ohne %1 kann der Job auf dem Rest nicht laufen.</translation>
    </message>
    <message>
        <source>Without %1, its plane is split. After a restart, traffic takes the other planes.</source>
        <translation>Ohne %1 zerfällt seine Ebene. Nach einem Neustart nimmt der Verkehr die anderen Ebenen.</translation>
    </message>
</context>
<context>
    <name>planner::DrawCommands</name>
    <message>
        <source>Tidy into tiers</source>
        <translation>Nach Stufen ordnen</translation>
    </message>
    <message>
        <source>Change tier</source>
        <translation>Stufe ändern</translation>
    </message>
    <message>
        <source>Add Devices</source>
        <translation>Geräte hinzufügen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Kind</source>
        <translation>&amp;Art</translation>
    </message>
    <message>
        <source>How &amp;many</source>
        <translation>An&amp;zahl</translation>
    </message>
    <message>
        <source>Connect To</source>
        <translation>Verbinden mit</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Verbinden</translation>
    </message>
    <message>
        <source>&amp;Devices</source>
        <translation>&amp;Geräte</translation>
    </message>
    <message>
        <source>Type a name or a tier, or choose from the list.</source>
        <translation>Geben Sie einen Namen oder eine Stufe ein, oder wählen Sie aus der Liste.</translation>
    </message>
    <message>
        <source>There are no devices on the clipboard.</source>
        <translation>Die Zwischenablage enthält keine Geräte.</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message numerus="yes">
        <source>Duplicate %Ln device(s)</source>
        <translation>
            <numerusform>%Ln Gerät duplizieren</numerusform>
            <numerusform>%Ln Geräte duplizieren</numerusform>
        </translation>
    </message>
    <message>
        <source>The copies have their links among themselves, and their uplinks where the switches above had room.</source>
        <translation>Die Kopien haben ihre Links untereinander und ihre Uplinks, soweit die Switches darüber Platz hatten.</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Name:</translation>
    </message>
    <message>
        <source>Name of the first; the others are numbered on:</source>
        <translation>Name des ersten; die übrigen werden fortlaufend nummeriert:</translation>
    </message>
    <message numerus="yes">
        <source>Rename %Ln device(s)</source>
        <translation>
            <numerusform>%Ln Gerät umbenennen</numerusform>
            <numerusform>%Ln Geräte umbenennen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln link(s)</source>
        <translation>
            <numerusform>%Ln Link löschen</numerusform>
            <numerusform>%Ln Links löschen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln device(s)</source>
        <translation>
            <numerusform>%Ln Gerät löschen</numerusform>
            <numerusform>%Ln Geräte löschen</numerusform>
        </translation>
    </message>
    <message>
        <source>Regenerate</source>
        <translation>Neu erzeugen</translation>
    </message>
</context>
<context>
    <name>planner::DrawPane</name>
    <message>
        <source>E&amp;xport the View</source>
        <translation>Ansicht e&amp;xportieren</translation>
    </message>
    <message>
        <source>Blank canvas</source>
        <translation>Leere Fläche</translation>
    </message>
    <message>
        <source>Regenerate…</source>
        <translation>Neu erzeugen…</translation>
    </message>
    <message>
        <source>Tidy</source>
        <translation>Ordnen</translation>
    </message>
    <message>
        <source>Drag a box around the devices to connect the selection to.</source>
        <translation>Ziehen Sie einen Rahmen um die Zielgeräte, um die Auswahl zu verbinden.</translation>
    </message>
    <message>
        <source>Drag from one device to another, or first select several with a box.</source>
        <translation>Ziehen Sie von Gerät zu Gerät, oder wählen Sie erst mehrere per Rahmen.</translation>
    </message>
    <message>
        <source>Drag from a knob to another device to connect the whole selection. Hold Shift to connect it to that device&apos;s whole tier.</source>
        <translation>Vom Griff zu einem Gerät ziehen verbindet die ganze Auswahl damit, mit Umschalt mit dessen ganzer Stufe.</translation>
    </message>
    <message>
        <source>Click to place one, or drag to place a row. Esc goes back to selecting.</source>
        <translation>Klicken setzt ein Gerät, Ziehen eine Reihe. Esc kehrt zur Auswahl zurück.</translation>
    </message>
    <message>
        <source>Change the links&apos; speed or number on the left, or press Delete.</source>
        <translation>Ändern Sie links Rate oder Zahl der Links, oder drücken Sie Entf.</translation>
    </message>
    <message>
        <source>This fabric is generated. The first edit makes it a drawing.</source>
        <translation>Diese Fabric ist erzeugt. Die erste Änderung macht sie zur Zeichnung.</translation>
    </message>
    <message>
        <source>Click or drag a box to select, and double-click for a whole tier. Space+drag pans, and Ctrl+wheel zooms.</source>
        <translation>Klick oder Rahmen wählt aus, Doppelklick die ganze Stufe. Leertaste+Ziehen verschiebt, Strg+Rad zoomt.</translation>
    </message>
</context>
<context>
    <name>planner::DrawingCanvas</name>
    <message>
        <source>Drawing</source>
        <translation>Zeichnung</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Nach</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Gb/s</source>
        <translation>Gb/s</translation>
    </message>
    <message>
        <source>Choose Rack on the left, and drag a row across the lower part of this canvas.
Do the same with leaves above them, and spines above those.</source>
        <translation>Wählen Sie links „Rack“ und ziehen Sie unten auf der Zeichenfläche eine Reihe auf.
Ziehen Sie darüber ebenso Leaves auf und über diesen Spines.</translation>
    </message>
    <message>
        <source>%1
A host without GPUs. It takes ports, and is not priced.</source>
        <translation>%1
Ein Host ohne GPUs. Er belegt Ports und geht nicht in den Preis ein.</translation>
    </message>
    <message>
        <source>%1
%2: %3 of %4 ports in use</source>
        <translation>%1
%2: %3 von %4 Ports belegt</translation>
    </message>
    <message>
        <source>%1 to %2: %3 × %4</source>
        <translation>%1 zu %2: %3 × %4</translation>
    </message>
</context>
<context>
    <name>planner::Editor</name>
    <message numerus="yes">
        <source>Move %Ln device(s)</source>
        <translation>
            <numerusform>%Ln Gerät verschieben</numerusform>
            <numerusform>%Ln Geräte verschieben</numerusform>
        </translation>
    </message>
    <message>
        <source>Drop on a device. With Shift, its whole tier is connected.</source>
        <translation>Auf einem Gerät loslassen. Mit Umschalt wird seine ganze Stufe verbunden.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln device(s)</source>
        <translation>
            <numerusform>%Ln Gerät</numerusform>
            <numerusform>%Ln Geräte</numerusform>
        </translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Verbinden</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Server</translation>
    </message>
    <message>
        <source>Rack</source>
        <translation>Rack</translation>
    </message>
    <message>
        <source>Leaf</source>
        <translation>Leaf</translation>
    </message>
    <message>
        <source>Spine</source>
        <translation>Spine</translation>
    </message>
    <message>
        <source>Core</source>
        <translation>Core</translation>
    </message>
    <message>
        <source>Other host</source>
        <translation>Anderer Host</translation>
    </message>
    <message numerus="yes">
        <source>Add %Ln device(s)</source>
        <translation>
            <numerusform>%Ln Gerät hinzufügen</numerusform>
            <numerusform>%Ln Geräte hinzufügen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln link(s) of %1 from %2 up to %3</source>
        <translation>
            <numerusform>%Ln Link mit %1 (%2 → %3)</numerusform>
            <numerusform>%Ln Links mit %1 (%2 → %3)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add %Ln link(s)</source>
        <translation>
            <numerusform>%Ln Link hinzufügen</numerusform>
            <numerusform>%Ln Links hinzufügen</numerusform>
        </translation>
    </message>
    <message>
        <source>Added %1.</source>
        <translation>%1 hinzugefügt.</translation>
    </message>
</context>
<context>
    <name>planner::EstateView</name>
    <message>
        <source>Bought together</source>
        <translation>Zusammen gekauft</translation>
    </message>
    <message>
        <source>Each cluster has its own side networks and staff. Tokens are those left after failures, and served ones are the most within the latency target.</source>
        <translation>Jeder Cluster hat eigene Nebennetze und eigenes Personal. Tokens gelten nach Abzug der Ausfälle, bei Inferenz als Höchstwert im Latenzziel.</translation>
    </message>
    <message>
        <source>Adding up…</source>
        <translation>Wird summiert…</translation>
    </message>
    <message>
        <source>%1 GPUs for at least %2, since some parts have no price. Owning them costs at least %3 a year.</source>
        <translation>%1 GPUs für mindestens %2, da einige Preise fehlen. Gesamtkosten: mindestens %3 pro Jahr.</translation>
    </message>
    <message>
        <source>%1 GPUs for %2. Owning them costs %3 a year.</source>
        <translation>%1 GPUs für %2. Gesamtkosten: %3 pro Jahr.</translation>
    </message>
    <message>
        <source>Tick the designs that you will buy together, such as one that trains and one that serves, to add them up. To give one of them other work, first choose Edit &gt; Give This Design Its Own Need.</source>
        <translation>Haken Sie die Entwürfe an, die Sie zusammen kaufen, etwa einen für das Training und einen für die Inferenz, um sie zu addieren. Soll einer andere Arbeit leisten, wählen Sie zuerst Bearbeiten &gt; Diesem Entwurf einen eigenen Bedarf geben.</translation>
    </message>
    <message>
        <source>The combined purchase</source>
        <translation>Der gemeinsame Kauf</translation>
    </message>
    <message>
        <source>Change what is bought together</source>
        <translation>Ändern, was gemeinsam gekauft wird</translation>
    </message>
</context>
<context>
    <name>planner::EvidenceWindow</name>
    <message>
        <source>Save an example…</source>
        <translation>Beispiel speichern…</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Belege</translation>
    </message>
    <message>
        <source>Training runs</source>
        <translation>Trainingsläufe</translation>
    </message>
    <message>
        <source>Collectives</source>
        <translation>Kollektive</translation>
    </message>
    <message>
        <source>Serving</source>
        <translation>Inferenz</translation>
    </message>
    <message>
        <source>Failures</source>
        <translation>Ausfälle</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Eigene</translation>
    </message>
    <message>
        <source>Load your own…</source>
        <translation>Eigene laden…</translation>
    </message>
    <message>
        <source>Each source is predicted from a fit that never saw it, as your own cluster would be. The ranges beside the planner&apos;s results come from these errors.</source>
        <translation>Jede Quelle wird mit einer Kalibrierung vorhergesagt, in die sie nicht eingeflossen ist, so wie es bei Ihrem Cluster wäre. Aus diesen Fehlern stammen die Spannen neben den Ergebnissen des Planers.</translation>
    </message>
    <message>
        <source>Choose a case</source>
        <translation>Wählen Sie einen Fall</translation>
    </message>
    <message>
        <source>Click a dot or a row to see what was run, and who published it.</source>
        <translation>Ein Klick auf einen Punkt oder eine Zeile zeigt, was lief und wer es veröffentlicht hat.</translation>
    </message>
    <message>
        <source>Check the planner against your own runs</source>
        <translation>Den Planer an eigenen Läufen prüfen</translation>
    </message>
    <message>
        <source>Click a dot or a row to see it.</source>
        <translation>Ein Klick auf einen Punkt oder eine Zeile zeigt den Fall.</translation>
    </message>
    <message>
        <source>Load a CSV or XLSX table with a row for each training run or collective that you measured, or drop it here. “Save an example” writes one with the right columns.

From training runs, the planner then works out how fast your own kernels are.</source>
        <translation>Laden Sie eine CSV- oder XLSX-Tabelle mit einer Zeile je gemessenem Trainingslauf oder Kollektiv, oder ziehen Sie sie hierher. „Beispiel speichern“ schreibt eine Tabelle mit den richtigen Spalten.

Aus Trainingsläufen ermittelt der Planer dann, wie schnell Ihre eigenen Kernel sind.</translation>
    </message>
    <message>
        <source>%1, with compute at %2 of its speed in the published runs, as in the design on show.</source>
        <translation>%1, mit %2 des Rechentempos der veröffentlichten Läufe, wie im angezeigten Entwurf.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) at the end of the list cannot be predicted.</source>
        <translation>
            <numerusform>Für %Ln Zeile am Ende der Liste ist keine Prognose möglich.</numerusform>
            <numerusform>Für %Ln Zeilen am Ende der Liste ist keine Prognose möglich.</numerusform>
        </translation>
    </message>
    <message>
        <source>Calibrate all designs to %1</source>
        <translation>Alle Entwürfe auf %1 kalibrieren</translation>
    </message>
    <message>
        <source>Load Your Own Runs</source>
        <translation>Eigene Läufe laden</translation>
    </message>
    <message>
        <source>Spreadsheets (*.csv *.xlsx *.txt *.tsv)</source>
        <translation>Tabellen (*.csv *.xlsx *.txt *.tsv)</translation>
    </message>
    <message>
        <source>Simulating each row of %1…</source>
        <translation>Jede Zeile von %1 wird simuliert…</translation>
    </message>
    <message>
        <source>%1 lists cluster designs or traffic cases, not measurements. The validate command checks those.</source>
        <translation>%1 enthält Cluster-Entwürfe oder Verkehrsfälle, keine Messungen. Solche Dateien prüft der Befehl validate.</translation>
    </message>
    <message>
        <source>Nothing was loaded.</source>
        <translation>Es wurde nichts geladen.</translation>
    </message>
    <message>
        <source>Save an Example</source>
        <translation>Beispiel speichern</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV-Dateien (*.csv)</translation>
    </message>
    <message>
        <source>My runs</source>
        <translation>Meine Läufe</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>Es wurde nichts gespeichert.</translation>
    </message>
    <message>
        <source>Calibrate compute</source>
        <translation>Rechentempo kalibrieren</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>Unterschiede</translation>
    </message>
</context>
<context>
    <name>planner::ExchangeCommands</name>
    <message>
        <source>Import Fabric</source>
        <translation>Fabric importieren</translation>
    </message>
    <message>
        <source>Load Model</source>
        <translation>Modell laden</translation>
    </message>
    <message>
        <source>Hugging Face configurations (*.json)</source>
        <translation>Hugging-Face-Konfigurationen (*.json)</translation>
    </message>
    <message>
        <source>Excel workbooks (*.xlsx)</source>
        <translation>Excel-Arbeitsmappen (*.xlsx)</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV-Dateien (*.csv)</translation>
    </message>
    <message>
        <source>Parts list</source>
        <translation>Stückliste</translation>
    </message>
    <message>
        <source>Cable schedule</source>
        <translation>Kabelliste</translation>
    </message>
    <message>
        <source>SVG pictures (*.svg)</source>
        <translation>SVG-Bilder (*.svg)</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>PNG-Bilder (*.png)</translation>
    </message>
    <message>
        <source>Slurm topology (*.conf)</source>
        <translation>Slurm-Topologie (*.conf)</translation>
    </message>
    <message>
        <source>Graphviz cabling plans (*.dot)</source>
        <translation>Graphviz-Verkabelungspläne (*.dot)</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>%1 wird geschrieben…</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>%1 exportiert</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>Es wurde nichts exportiert.</translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>Es wurde nichts importiert.</translation>
    </message>
    <message>
        <source>Import fabric</source>
        <translation>Fabric importieren</translation>
    </message>
    <message>
        <source>Load model</source>
        <translation>Modell laden</translation>
    </message>
    <message>
        <source>The model was not changed.</source>
        <translation>Das Modell wurde nicht geändert.</translation>
    </message>
    <message>
        <source>No price was changed.</source>
        <translation>Es wurde kein Preis geändert.</translation>
    </message>
    <message>
        <source>If you state their number, such as 70B, the shape is scaled to it:</source>
        <translation>Wenn Sie ihre Anzahl angeben, etwa 70B (70 Milliarden), wird das Modell darauf skaliert:</translation>
    </message>
    <message>
        <source>The shape of %1 was scaled to %2 parameters.</source>
        <translation>%1 wurde auf %2 Parameter skaliert.</translation>
    </message>
    <message>
        <source>%1 has %2 parameters.</source>
        <translation>%1 hat %2 Parameter.</translation>
    </message>
    <message>
        <source>The file does not say how it is trained, so check the batch, sequence length and tokens under Advanced.</source>
        <translation>Die Datei sagt nicht, wie das Modell trainiert wird. Prüfen Sie daher Batch, Sequenzlänge und Tokens unter Erweitert.</translation>
    </message>
    <message>
        <source>Load Prices or a Catalogue</source>
        <translation>Preise oder einen Katalog laden</translation>
    </message>
    <message>
        <source>Load Jobs</source>
        <translation>Jobs laden</translation>
    </message>
    <message>
        <source>Tables of jobs, and the output of sacct (*)</source>
        <translation>Tabellen von Jobs und Ausgaben von sacct (*)</translation>
    </message>
    <message>
        <source>Load jobs</source>
        <translation>Jobs laden</translation>
    </message>
    <message numerus="yes">
        <source>Designs are now ranked on %Ln job(s). Check their models under “Edit the jobs”.</source>
        <translation>
            <numerusform>Entwürfe werden jetzt nach %Ln Job gereiht. Prüfen Sie sein Modell unter „Jobs bearbeiten“.</numerusform>
            <numerusform>Entwürfe werden jetzt nach %Ln Jobs gereiht. Prüfen Sie ihre Modelle unter „Jobs bearbeiten“.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>Es wurde nichts geändert.</translation>
    </message>
    <message>
        <source>Finance</source>
        <translation>Finanzen</translation>
    </message>
    <message>
        <source>Topology files and lists of cables (*)</source>
        <translation>Topologiedateien und Kabellisten (*)</translation>
    </message>
    <message>
        <source>Price lists (*.csv *.xlsx *.ods *.pdf *.txt *.tsv)</source>
        <translation>Preislisten (*.csv *.xlsx *.ods *.pdf *.txt *.tsv)</translation>
    </message>
</context>
<context>
    <name>planner::ExploreView</name>
    <message>
        <source>such as 40M</source>
        <translation>z. B. 40M</translation>
    </message>
    <message>
        <source>kW</source>
        <translation>kW</translation>
    </message>
    <message>
        <source>days</source>
        <translation>Tage</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Tokens per second against purchase price</source>
        <translation>Tokens pro Sekunde nach Kaufpreis</translation>
    </message>
    <message>
        <source>Frontier</source>
        <translation>Pareto-Front</translation>
    </message>
    <message>
        <source>On the frontier</source>
        <translation>Auf der Pareto-Front</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Preis</translation>
    </message>
    <message>
        <source>Tokens/s</source>
        <translation>Tokens/s</translation>
    </message>
    <message>
        <source>p99</source>
        <translation>p99</translation>
    </message>
    <message>
        <source>Add to the comparison</source>
        <translation>In den Vergleich</translation>
    </message>
    <message>
        <source>Stopped. The frontier may not be whole.</source>
        <translation>Gestoppt. Die Front kann Lücken haben.</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>Budget</translation>
    </message>
    <message>
        <source>Power, kW</source>
        <translation>Leistung, kW</translation>
    </message>
    <message>
        <source>Deadline, days</source>
        <translation>Frist, Tage</translation>
    </message>
    <message>
        <source>Vary</source>
        <translation>Variieren</translation>
    </message>
    <message>
        <source>For the job and the servers of %1.</source>
        <translation>Für Job und Server von %1.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>searching…</source>
        <translation>Suche läuft…</translation>
    </message>
    <message>
        <source>press Search to fill it in</source>
        <translation>zum Füllen „Suchen“ drücken</translation>
    </message>
    <message numerus="yes">
        <source>%Ln design(s)</source>
        <translation>
            <numerusform>%Ln Entwurf</numerusform>
            <numerusform>%Ln Entwürfe</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is in the comparison.</source>
        <translation>%1 ist im Vergleich.</translation>
    </message>
    <message>
        <source>%1 is in the project. The comparison is full: choose its designs above.</source>
        <translation>%1 ist im Projekt. Der Vergleich ist voll: Wählen Sie oben seine Entwürfe.</translation>
    </message>
    <message>
        <source>Add a design from the search</source>
        <translation>Entwurf aus der Suche hinzufügen</translation>
    </message>
    <message>
        <source>The need, the prices or the project have changed. Search again.</source>
        <translation>Der Bedarf, die Preise oder das Projekt haben sich geändert. Suchen Sie erneut.</translation>
    </message>
    <message>
        <source>Tail latency (p99):</source>
        <translation>Tail-Latenz (p99):</translation>
    </message>
    <message>
        <source>Each design on the line is faster than every cheaper one. Click any dot to make it a design.</source>
        <translation>Jeder Entwurf auf der Linie ist schneller als alle günstigeren. Klicken Sie auf einen Punkt, um ihn zum Entwurf zu machen.</translation>
    </message>
</context>
<context>
    <name>planner::FailureEvidence</name>
    <message>
        <source>Llama 3&apos;s record</source>
        <translation>Ausfallstatistik von Llama 3</translation>
    </message>
    <message>
        <source>Llama 3: interruptions in 54 days on 16,384 GPUs</source>
        <translation>Llama 3: Unterbrechungen in 54 Tagen auf 16.384 GPUs</translation>
    </message>
    <message>
        <source>Published</source>
        <translation>Veröffentlicht</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>Prognose</translation>
    </message>
    <message>
        <source>The rate comes from</source>
        <translation>Herkunft der Rate</translation>
    </message>
    <message>
        <source>Failure rates</source>
        <translation>Ausfallraten</translation>
    </message>
    <message>
        <source>In the catalogue</source>
        <translation>Im Katalog</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Kennzahl</translation>
    </message>
    <message>
        <source>Basis</source>
        <translation>Grundlage</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Simulating a cluster like it…</source>
        <translation>Ein ähnlicher Cluster wird simuliert…</translation>
    </message>
    <message>
        <source>this very record</source>
        <translation>ebendiese Statistik</translation>
    </message>
    <message>
        <source>others&apos; rates × the parts list</source>
        <translation>Raten Dritter × Stückliste</translation>
    </message>
    <message>
        <source>The network&apos;s share</source>
        <translation>Anteil des Netzes</translation>
    </message>
    <message>
        <source>Time left for work</source>
        <translation>Produktive Zeit</translation>
    </message>
    <message>
        <source>over 90%</source>
        <translation>über 90&#xa0;%</translation>
    </message>
    <message>
        <source>recalled and estimated times</source>
        <translation>erinnerte und geschätzte Zeiten</translation>
    </message>
    <message>
        <source>Published by Meta: %1. Only the switches, cables and optics test the planner, since the other rates were taken from the record. Change any figure under Cost &gt; Catalogue.</source>
        <translation>Von Meta veröffentlicht: %1. Nur Switches, Kabel und Optik stellen den Planer auf die Probe, da die übrigen Raten aus dieser Statistik stammen. Jeden Wert können Sie unter Kosten &gt; Katalog ändern.</translation>
    </message>
</context>
<context>
    <name>planner::FaultPane</name>
    <message>
        <source>Repair all faults</source>
        <translation>Alle Störungen beheben</translation>
    </message>
    <message>
        <source>Faults of this design</source>
        <translation>Störungen dieses Entwurfs</translation>
    </message>
    <message>
        <source>None. Right-click a switch, a link or a server on the canvas to break it, also while it plays.</source>
        <translation>Keine. Ein Rechtsklick auf einen Switch, Link oder Server auf der Zeichenfläche löst eine Störung aus, auch während der Wiedergabe.</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>Beheben</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Neu…</translation>
    </message>
    <message>
        <source>Repair all</source>
        <translation>Alle beheben</translation>
    </message>
    <message>
        <source>Broken now</source>
        <translation>Derzeit gestört</translation>
    </message>
    <message>
        <source>When something fails</source>
        <translation>Wenn etwas ausfällt</translation>
    </message>
    <message>
        <source>This team is taken to find a slow link or lost settings in %1, and %2 of its switches to lose theirs in a year.</source>
        <translation>Annahme: Dieses Team braucht %1, um einen langsamen Link oder verlorene Einstellungen zu finden, und %2 seiner Switches verlieren pro Jahr ihre Einstellungen.</translation>
    </message>
</context>
<context>
    <name>planner::FileCommands</name>
    <message>
        <source>Fabric Planner projects (*.fabric)</source>
        <translation>Fabric-Planner-Projekte (*.fabric)</translation>
    </message>
    <message>
        <source>There is no recovery copy, so save soon. %1</source>
        <translation>Es gibt keine Wiederherstellungskopie. Speichern Sie daher bald. %1</translation>
    </message>
    <message>
        <source>Open Project</source>
        <translation>Projekt öffnen</translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation>Ungespeicherte Änderungen</translation>
    </message>
    <message>
        <source>Save the changes to this project?</source>
        <translation>Änderungen an diesem Projekt speichern?</translation>
    </message>
    <message>
        <source>The project was not opened.</source>
        <translation>Das Projekt wurde nicht geöffnet.</translation>
    </message>
    <message>
        <source>an untitled project</source>
        <translation>einem unbenannten Projekt</translation>
    </message>
    <message>
        <source>Recover Unsaved Work</source>
        <translation>Ungespeicherte Arbeit wiederherstellen</translation>
    </message>
    <message>
        <source>Fabric Planner ended before your changes to %1 were saved. It kept a copy of them on %2 at %3.</source>
        <translation>Fabric Planner wurde beendet, bevor Ihre Änderungen an %1 gespeichert waren. Eine Kopie davon wurde am %2 um %3 angelegt.</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>&amp;Wiederherstellen</translation>
    </message>
    <message>
        <source>Ask &amp;Next Time</source>
        <translation>&amp;Nächstes Mal fragen</translation>
    </message>
    <message>
        <source>The work was not recovered.</source>
        <translation>Die Arbeit wurde nicht wiederhergestellt.</translation>
    </message>
    <message>
        <source>Recovered. The project&apos;s own file is as it was until you save.</source>
        <translation>Wiederhergestellt. Die Projektdatei selbst bleibt unverändert, bis Sie speichern.</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <source>Save Project</source>
        <translation>Projekt speichern</translation>
    </message>
    <message>
        <source>The project was not saved. Your work is still here.</source>
        <translation>Das Projekt wurde nicht gespeichert. Ihre Arbeit ist noch da.</translation>
    </message>
    <message>
        <source>Use Save As to put it somewhere else.</source>
        <translation>Legen Sie es mit „Speichern unter“ an einem anderen Ort ab.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>%1 is no longer there. It was moved or deleted, or its drive is gone. Your work is still here.</source>
        <translation>%1 ist nicht mehr vorhanden. Die Datei wurde verschoben oder gelöscht, oder ihr Laufwerk fehlt. Ihre Arbeit ist noch da.</translation>
    </message>
    <message>
        <source>Another window or program has changed %1 since you opened it. Save your version under another name, so that neither is lost.</source>
        <translation>Ein anderes Fenster oder Programm hat %1 seit dem Öffnen geändert. Speichern Sie Ihre Version unter einem anderen Namen, damit keine von beiden verloren geht.</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>%1 (my version)</source>
        <translation>%1 (meine Version)</translation>
    </message>
</context>
<context>
    <name>planner::FinanceView</name>
    <message>
        <source>Ways to pay</source>
        <translation>Finanzierungsarten</translation>
    </message>
    <message>
        <source>Way to pay</source>
        <translation>Finanzierung</translation>
    </message>
    <message>
        <source>A GPU-hour</source>
        <translation>Eine GPU-Stunde</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>Insgesamt</translation>
    </message>
    <message>
        <source>In today&apos;s money</source>
        <translation>Barwert</translation>
    </message>
    <message>
        <source>Cash by year</source>
        <translation>Zahlungen je Jahr</translation>
    </message>
    <message>
        <source>Your terms, for all designs</source>
        <translation>Ihre Konditionen, für alle Entwürfe</translation>
    </message>
    <message>
        <source>This design</source>
        <translation>Dieser Entwurf</translation>
    </message>
    <message>
        <source>The rates and the resale start as planning values, so enter your own. To enter a cloud&apos;s offer, double-click its price.</source>
        <translation>Zinssätze und Restwert sind zunächst Planwerte; tragen Sie Ihre eigenen ein. Für das Angebot einer Cloud doppelklicken Sie auf ihren Preis.</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Keine Grenze</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>Budget</translation>
    </message>
    <message>
        <source>Change the budget</source>
        <translation>Budget ändern</translation>
    </message>
    <message>
        <source>%1 (estimate)</source>
        <translation>%1 (geschätzt)</translation>
    </message>
    <message>
        <source>Other designs</source>
        <translation>Andere Entwürfe</translation>
    </message>
</context>
<context>
    <name>planner::FloorCanvas</name>
    <message>
        <source>Floor plan</source>
        <translation>Hallenplan</translation>
    </message>
    <message>
        <source>Rack</source>
        <translation>Rack</translation>
    </message>
    <message>
        <source>Units used</source>
        <translation>Belegte HE</translation>
    </message>
    <message>
        <source>Most power, kW</source>
        <translation>Max. Leistung, kW</translation>
    </message>
    <message>
        <source>Rack %1: %2 U, up to %3</source>
        <translation>Rack %1: %2 HE, bis zu %3</translation>
    </message>
</context>
<context>
    <name>planner::FloorPane</name>
    <message>
        <source>Nothing stands here yet.</source>
        <translation>Hier steht noch nichts.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln rack(s) on %1 × %2; %3 hold servers</source>
        <translation>
            <numerusform>%Ln Rack auf %1 × %2; %3 mit Servern</numerusform>
            <numerusform>%Ln Racks auf %1 × %2; %3 mit Servern</numerusform>
        </translation>
    </message>
    <message>
        <source>Up to %1 before cooling, and %2 a rack</source>
        <translation>Bis zu %1 ohne Kühlung, %2 je Rack</translation>
    </message>
    <message>
        <source>%1: %2, %3 up to %4</source>
        <translation>%1: %2, %3 bis %4</translation>
    </message>
    <message numerus="yes">
        <source>%Ln switch(es)</source>
        <translation>
            <numerusform>%Ln Switch</numerusform>
            <numerusform>%Ln Switches</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln link(s)</source>
        <translation>
            <numerusform>%Ln Link</numerusform>
            <numerusform>%Ln Links</numerusform>
        </translation>
    </message>
    <message>
        <source>U%1  %2</source>
        <translation>HE%1  %2</translation>
    </message>
    <message>
        <source>%1 U, up to %2</source>
        <translation>%1 HE, bis zu %2</translation>
    </message>
    <message>
        <source>Links: %1 inside, %2 leaving, up to %3</source>
        <translation>Links: %1 intern, %2 abgehend, bis %3</translation>
    </message>
    <message>
        <source>Other networks</source>
        <translation>Weitere Netze</translation>
    </message>
    <message>
        <source>The layout and the cables&apos; lengths follow rules of thumb, and no survey of your hall.</source>
        <translation>Aufstellung und Kabellängen folgen Faustregeln, keinem Aufmaß Ihrer Halle.</translation>
    </message>
    <message>
        <source>Rack %1</source>
        <translation>Rack %1</translation>
    </message>
    <message>
        <source>Racks</source>
        <translation>Racks</translation>
    </message>
    <message>
        <source>Click a rack, or use the arrow keys, to see what it holds and where its cables go.</source>
        <translation>Wählen Sie ein Rack per Klick oder Pfeiltasten, um Inhalt und Kabelwege zu sehen.</translation>
    </message>
    <message>
        <source>%1 racks in %2 halls; %3 hold servers</source>
        <translation>%1 Racks in %2 Hallen; %3 enthalten Server</translation>
    </message>
    <message>
        <source>Site, for all designs</source>
        <translation>Standort, für alle Entwürfe</translation>
    </message>
</context>
<context>
    <name>planner::GrowthView</name>
    <message>
        <source>Two ways to grow</source>
        <translation>Zwei Wege zum Ausbau</translation>
    </message>
    <message>
        <source>Rebuild later</source>
        <translation>Später umbauen</translation>
    </message>
    <message>
        <source>Buy the spines now</source>
        <translation>Spines jetzt kaufen</translation>
    </message>
    <message>
        <source>Parts of the second purchase</source>
        <translation>Teile des zweiten Kaufs</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Teil</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Netz</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>Menge</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Summe</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>Detail</translation>
    </message>
    <message>
        <source>Growth, for all designs</source>
        <translation>Ausbau, für alle Entwürfe</translation>
    </message>
    <message>
        <source>How this design grows</source>
        <translation>Wie dieser Entwurf wächst</translation>
    </message>
    <message>
        <source>The second purchase is at today&apos;s prices, without the work of recabling. The simulation and the cost of ownership are those of the first purchase.</source>
        <translation>Der zweite Kauf ist zu heutigen Preisen gerechnet, ohne die Arbeit des Umverkabelns. Simulation und Gesamtkosten gelten für den ersten Kauf.</translation>
    </message>
    <message>
        <source>To plan a second purchase, enter more GPUs than the design has now.</source>
        <translation>Um einen zweiten Kauf zu planen, geben Sie mehr GPUs ein, als der Entwurf jetzt hat.</translation>
    </message>
    <message>
        <source>Bought later</source>
        <translation>Später gekauft</translation>
    </message>
    <message>
        <source>Thrown away</source>
        <translation>Ausgemustert</translation>
    </message>
</context>
<context>
    <name>planner::GuideDialog</name>
    <message>
        <source>Plan a Cluster</source>
        <translation>Cluster planen</translation>
    </message>
    <message>
        <source>Or open a worked example</source>
        <translation>Oder ein Beispiel öffnen</translation>
    </message>
    <message>
        <source>What do you need?</source>
        <translation>Was brauchen Sie?</translation>
    </message>
    <message>
        <source>Simulating and pricing designs…</source>
        <translation>Entwürfe werden simuliert und kalkuliert…</translation>
    </message>
    <message>
        <source>Designs worth comparing</source>
        <translation>Entwürfe, die einen Vergleich lohnen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Compare these</source>
        <translation>Diese vergleichen</translation>
    </message>
    <message>
        <source>Find designs</source>
        <translation>Entwürfe finden</translation>
    </message>
</context>
<context>
    <name>planner::HeadlineFigures</name>
    <message>
        <source>Price (outgrows the hall)</source>
        <translation>Preis (Ausbau zu groß)</translation>
    </message>
    <message>
        <source>Price (does not fit the hall)</source>
        <translation>Preis (passt nicht in Halle)</translation>
    </message>
    <message>
        <source>Rent over the term</source>
        <translation>Miete über die Laufzeit</translation>
    </message>
    <message>
        <source>Over the term (budget: %1)</source>
        <translation>Über die Laufzeit (Budget: %1)</translation>
    </message>
    <message>
        <source>Price (budget: %1)</source>
        <translation>Preis (Budget: %1)</translation>
    </message>
    <message>
        <source>Power (hall: %1)</source>
        <translation>Leistung (Halle: %1)</translation>
    </message>
</context>
<context>
    <name>planner::HeatLegend</name>
    <message>
        <source>Demand over capacity</source>
        <translation>Andrang</translation>
    </message>
    <message>
        <source>calm</source>
        <translation>ruhig</translation>
    </message>
    <message>
        <source>to %1×</source>
        <translation>bis %1×</translation>
    </message>
    <message>
        <source>more</source>
        <translation>mehr</translation>
    </message>
    <message>
        <source>Colour shows how much more traffic wants a link than it can carry. A full link that slows nobody stays grey. Its width and the moving packets show how busy it is.</source>
        <translation>Farbe zeigt, wie viel mehr Verkehr eine Verbindung will, als sie tragen kann. Eine volle Verbindung, die niemanden bremst, bleibt grau. Ihre Breite und die bewegten Pakete zeigen, wie ausgelastet sie ist.</translation>
    </message>
</context>
<context>
    <name>planner::HotspotCard</name>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
    <message>
        <source>Look closer, packet by packet</source>
        <translation>Paket für Paket ansehen</translation>
    </message>
    <message>
        <source>Close the card</source>
        <translation>Karte schließen</translation>
    </message>
    <message>
        <source>Flows in %1:</source>
        <translation>Flüsse in %1:</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Ausgefallen</translation>
    </message>
    <message>
        <source>Calm at this moment</source>
        <translation>Gerade ruhig</translation>
    </message>
    <message>
        <source>It carries nothing. Right-click to repair it.</source>
        <translation>Überträgt nichts. Reparieren per Rechtsklick.</translation>
    </message>
    <message>
        <source>The busiest link of this bundle carries %1 of its %2, and holds nobody back.</source>
        <translation>Der vollste Link dieses Bündels trägt %1 seiner %2 und bremst niemanden.</translation>
    </message>
    <message>
        <source>No fabric needed</source>
        <translation>Keine Fabric nötig</translation>
    </message>
    <message>
        <source>No fabric</source>
        <translation>Keine Fabric</translation>
    </message>
    <message>
        <source>No hotspots</source>
        <translation>Keine Engpässe</translation>
    </message>
    <message>
        <source>No link is asked for more than it carries.</source>
        <translation>Kein Link ist überlastet.</translation>
    </message>
    <message>
        <source>Their own ports set that limit, so more switches would not help.</source>
        <translation>Die Grenze sind ihre eigenen Ports; mehr Switches helfen nicht.</translation>
    </message>
    <message>
        <source>TCP runs on the servers&apos; processors, and those set the limit. Faster ports would not help.</source>
        <translation>TCP läuft auf den Prozessoren der Server, und die sind die Grenze. Schnellere Ports helfen nicht.</translation>
    </message>
    <message>
        <source>Req/s %1</source>
        <translation>Anfr./s %1</translation>
    </message>
    <message>
        <source>MFU %1</source>
        <translation>MFU %1</translation>
    </message>
    <message>
        <source>not possible</source>
        <translation>nicht möglich</translation>
    </message>
    <message>
        <source>for %1 more</source>
        <translation>für %1 mehr</translation>
    </message>
    <message>
        <source>%1 joins all of these GPUs. They need no switches, optics or cables, so the choice of fabric and speed changes nothing.</source>
        <translation>%1 verbindet alle diese GPUs. Sie brauchen keine Switches, Optiken oder Kabel, daher ändert die Wahl von Fabric und Rate nichts.</translation>
    </message>
    <message>
        <source>The nearest case with hotspots is below. Undo brings this design back.</source>
        <translation>Der nächstliegende Fall mit Engpässen steht unten. Rückgängig holt diesen Entwurf zurück.</translation>
    </message>
    <message>
        <source>at no cost</source>
        <translation>ohne Kosten</translation>
    </message>
    <message>
        <source>Demand is %1 times its capacity.</source>
        <translation>Die Nachfrage ist das %1-Fache der Kapazität.</translation>
    </message>
    <message>
        <source>Alone, it adds %1 to each step.</source>
        <translation>Allein verlängert das jeden Schritt um %1.</translation>
    </message>
    <message>
        <source>Alone, it adds %1 to each step, which is %2 over the term. The whole fabric wait is %3.</source>
        <translation>Allein verlängert das jeden Schritt um %1, also %2 über die Laufzeit. Das ganze Warten auf die Fabric beträgt %3.</translation>
    </message>
    <message>
        <source>It is hot for %1 of the week&apos;s hours. The jobs that cross it then lose %2 over the term, if all weeks are like this one.</source>
        <translation>Die Verbindung ist in %1 Stunden der Woche überlastet. Die Jobs, die sie dann nutzen, verlieren über die Laufzeit %2, wenn alle Wochen so verlaufen.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s) cross it now. Other hot links hold back the same jobs, so their costs do not add up.</source>
        <translation>
            <numerusform>%Ln Job nutzt sie gerade. Andere überlastete Verbindungen bremsen denselben Job, daher addieren sich ihre Kosten nicht.</numerusform>
            <numerusform>%Ln Jobs nutzen sie gerade. Andere überlastete Verbindungen bremsen dieselben Jobs, daher addieren sich ihre Kosten nicht.</numerusform>
        </translation>
    </message>
    <message>
        <source>No hotspots this week</source>
        <translation>Keine Engpässe in dieser Woche</translation>
    </message>
    <message>
        <source>While all links work, none is asked for more than it carries.</source>
        <translation>Solange alle Verbindungen arbeiten, wird von keiner mehr verlangt, als sie überträgt.</translation>
    </message>
    <message>
        <source>The jobs still lose %1 to the network over the term, if all weeks are like this one.</source>
        <translation>Die Jobs verlieren über die Laufzeit trotzdem %1 an das Netz, wenn alle Wochen so verlaufen.</translation>
    </message>
    <message>
        <source>Saves %1</source>
        <translation>Spart %1</translation>
    </message>
    <message>
        <source>Loses %1</source>
        <translation>Verliert %1</translation>
    </message>
    <message>
        <source>The GPUs still wait %1 for the network, which is %2 of each whole step.</source>
        <translation>Die GPUs warten dennoch %1 auf das Netz, das sind %2 jedes ganzen Schritts.</translation>
    </message>
</context>
<context>
    <name>planner::HotspotList</name>
    <message>
        <source>Worst hotspots</source>
        <translation>Größte Engpässe</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>+%1</source>
        <translation>+%1</translation>
    </message>
    <message>
        <source>None. No link holds traffic back at any moment of the step.</source>
        <translation>Keine. Im ganzen Schritt bremst kein Link den Verkehr.</translation>
    </message>
</context>
<context>
    <name>planner::Inspector</name>
    <message>
        <source>Fabric</source>
        <translation>Fabric</translation>
    </message>
    <message>
        <source>Congestion</source>
        <translation>Stau</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Aufteilung</translation>
    </message>
    <message>
        <source>Hide advanced</source>
        <translation>Weniger</translation>
    </message>
    <message>
        <source>Advanced…</source>
        <translation>Erweitert…</translation>
    </message>
    <message>
        <source>Change the purpose</source>
        <translation>Zweck ändern</translation>
    </message>
    <message>
        <source>The work, for all designs</source>
        <translation>Die Arbeit, für alle Entwürfe</translation>
    </message>
    <message>
        <source>Software</source>
        <translation>Software</translation>
    </message>
    <message>
        <source>The requests, for all designs</source>
        <translation>Die Anfragen, für alle Entwürfe</translation>
    </message>
    <message>
        <source>Servers</source>
        <translation>Server</translation>
    </message>
</context>
<context>
    <name>planner::LevellingPane</name>
    <message>
        <source>As quoted</source>
        <translation>Laut Angebot</translation>
    </message>
    <message>
        <source>Levelled</source>
        <translation>Angeglichen</translation>
    </message>
    <message>
        <source>%1M</source>
        <translation>%1&#xa0;Mio.</translation>
    </message>
    <message>
        <source>%1k</source>
        <translation>%1&#xa0;Tsd.</translation>
    </message>
    <message>
        <source>Levelled quotes</source>
        <translation>Angeglichene Angebote</translation>
    </message>
    <message>
        <source>Totals</source>
        <translation>Summen</translation>
    </message>
    <message>
        <source>Term and rates…</source>
        <translation>Laufzeit, Kurse…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Export…</translation>
    </message>
    <message>
        <source>In %1</source>
        <translation>In %1</translation>
    </message>
    <message>
        <source>Priced from</source>
        <translation>Preisquelle</translation>
    </message>
    <message>
        <source>This quote could not be checked, so it cannot be levelled.</source>
        <translation>Dieses Angebot ließ sich nicht prüfen und daher nicht angleichen.</translation>
    </message>
    <message>
        <source>Add another quote for this design to see them side by side.</source>
        <translation>Fügen Sie zum Vergleich ein weiteres Angebot für diesen Entwurf hinzu.</translation>
    </message>
    <message>
        <source>What a quote leaves out is priced from that vendor&apos;s own lines. Failing that, a rival&apos;s price is used, and then the catalogue&apos;s.</source>
        <translation>Was ein Angebot auslässt, wird nach den eigenen Positionen dieses Anbieters bepreist. Fehlen sie, gilt der Preis eines Wettbewerbers und danach der des Katalogs.</translation>
    </message>
</context>
<context>
    <name>planner::LiveCharts</name>
    <message>
        <source>p99 at each moment</source>
        <translation>p99 im Verlauf</translation>
    </message>
    <message>
        <source>MFU so far</source>
        <translation>MFU bisher</translation>
    </message>
    <message>
        <source>Cost so far</source>
        <translation>Kosten bisher</translation>
    </message>
    <message>
        <source>The tail latency of the packets under way at each moment. The headline figure is over all packets of the step, so a short peak need not show in it.</source>
        <translation>Die Tail-Latenz der Pakete, die im jeweiligen Moment unterwegs sind. Die Kennzahl umfasst alle Pakete des Schritts; eine kurze Spitze zeigt sich darin nicht unbedingt.</translation>
    </message>
    <message>
        <source>The purchase price, spread over the years in which it is written off. The lower line is the part that is spent waiting.</source>
        <translation>Der Kaufpreis, verteilt auf die Jahre der Abschreibung. Die untere Linie ist der Teil, der auf das Warten entfällt.</translation>
    </message>
    <message>
        <source>no packets</source>
        <translation>keine Pakete</translation>
    </message>
    <message>
        <source>%1 (waiting: %2)</source>
        <translation>%1 (Warten: %2)</translation>
    </message>
    <message>
        <source>GPUs idle at each moment</source>
        <translation>Untätige GPUs je Augenblick</translation>
    </message>
    <message>
        <source>The share of GPUs that are idle at each moment, because they wait for the network or for each other. Over the whole step, the wait for the network alone is much smaller.</source>
        <translation>Der Anteil der GPUs, die im jeweiligen Augenblick untätig sind, weil sie auf das Netz oder aufeinander warten. Über den ganzen Schritt ist das Warten auf das Netz allein viel geringer.</translation>
    </message>
</context>
<context>
    <name>planner::MainWindow</name>
    <message>
        <source>Design on show</source>
        <translation>Gezeigter Entwurf</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>Plan a cluster…</source>
        <translation>Cluster planen…</translation>
    </message>
    <message>
        <source>About Fabric Planner</source>
        <translation>Über Fabric Planner</translation>
    </message>
    <message>
        <source>Fabric Planner %1

Sizes, simulates and prices the network of a GPU cluster. Its figures are estimates: check them against quotes and acceptance tests.</source>
        <translation>Fabric Planner %1

Dimensioniert, simuliert und kalkuliert das Netz eines GPU-Clusters. Die Zahlen sind Schätzungen: Prüfen Sie sie anhand von Angeboten und Abnahmetests.</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Simulating…</source>
        <translation>Simulation…</translation>
    </message>
    <message>
        <source>The drawing cannot be simulated yet. The checks say why.</source>
        <translation>Die Zeichnung lässt sich noch nicht simulieren. Die Prüfungen nennen den Grund.</translation>
    </message>
    <message>
        <source>The dimmed figures are those of the last design that was possible.</source>
        <translation>Die blassen Zahlen gehören zum letzten möglichen Entwurf.</translation>
    </message>
    <message>
        <source>Evidence…</source>
        <translation>Belege…</translation>
    </message>
    <message>
        <source>Checked against published serving runs · Evidence…</source>
        <translation>An publizierten Inferenzläufen geprüft · Belege…</translation>
    </message>
    <message>
        <source>A step likely takes %1 to %2 · Evidence…</source>
        <translation>Ein Schritt dauert wohl %1 bis %2 · Belege…</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>Es wurde nichts geändert.</translation>
    </message>
    <message>
        <source>New design</source>
        <translation>Neuer Entwurf</translation>
    </message>
    <message>
        <source>New drawing</source>
        <translation>Neue Zeichnung</translation>
    </message>
    <message>
        <source>New published design</source>
        <translation>Neuer publizierter Entwurf</translation>
    </message>
    <message>
        <source>%1 Source: %2</source>
        <translation>%1 Quelle: %2</translation>
    </message>
    <message>
        <source>Duplicate design</source>
        <translation>Entwurf duplizieren</translation>
    </message>
    <message>
        <source>Rename Design</source>
        <translation>Entwurf umbenennen</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Name:</translation>
    </message>
    <message>
        <source>%1[*] – Fabric Planner</source>
        <translation>%1[*] – Fabric Planner</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>Give the design its own need</source>
        <translation>Dem Entwurf einen eigenen Bedarf geben</translation>
    </message>
    <message>
        <source>Share the need</source>
        <translation>Bedarf übertragen</translation>
    </message>
    <message>
        <source>Use the catalogue&apos;s prices</source>
        <translation>Katalogpreise verwenden</translation>
    </message>
    <message>
        <source>Add an offer…</source>
        <translation>Angebot hinzufügen…</translation>
    </message>
    <message>
        <source>That setting is part of the need, so it has changed in all %1 designs. To change only this one, first choose Edit &gt; Give This Design Its Own Need.</source>
        <translation>Diese Einstellung gehört zum Bedarf und hat sich daher in allen %1 Entwürfen geändert. Um nur diesen zu ändern, geben Sie ihm zuerst im Menü Bearbeiten einen eigenen Bedarf.</translation>
    </message>
</context>
<context>
    <name>planner::MemoView</name>
    <message>
        <source>Decision memo</source>
        <translation>Entscheidungsvorlage</translation>
    </message>
    <message>
        <source>Full report</source>
        <translation>Gesamtbericht</translation>
    </message>
    <message>
        <source>One page for those who approve, from the designs on the Compare page.</source>
        <translation>Eine Seite für die Entscheider, aus den Entwürfen unter „Vergleichen“.</translation>
    </message>
    <message>
        <source>All that stands behind the memo, for whoever checks it: charts, the parts list, every assumption and the evidence.</source>
        <translation>Alles, worauf die Vorlage beruht, zum Nachprüfen: Diagramme, Stückliste, alle Annahmen und die Belege.</translation>
    </message>
    <message>
        <source>Decide by</source>
        <translation>Beschluss bis</translation>
    </message>
    <message>
        <source>Your remark</source>
        <translation>Anmerkung</translation>
    </message>
    <message>
        <source>A few sentences, after the recommendation.</source>
        <translation>Einige Sätze nach der Empfehlung.</translation>
    </message>
    <message>
        <source>Export memo…</source>
        <translation>Vorlage exportieren…</translation>
    </message>
    <message>
        <source>Export report…</source>
        <translation>Bericht exportieren…</translation>
    </message>
    <message>
        <source>Keep it from vendors. It holds your prices, and the most that you would pay.</source>
        <translation>Halten Sie es von Anbietern fern. Es enthält Ihre Preise und das Höchste, was Sie zahlen würden.</translation>
    </message>
</context>
<context>
    <name>planner::MixView</name>
    <message>
        <source>The jobs of the mix</source>
        <translation>Die Jobs des Mixes</translation>
    </message>
    <message>
        <source>Designs are now ranked on one job, which here arrives in several sizes. A cluster seldom runs only one, so choose a mix of jobs on the left, or load what your present cluster has run.</source>
        <translation>Entwürfe werden jetzt nach einem Job gereiht, der hier in mehreren Größen eintrifft. Ein Cluster führt selten nur einen aus. Wählen Sie daher links einen Job-Mix, oder laden Sie, was Ihr heutiger Cluster ausgeführt hat.</translation>
    </message>
    <message>
        <source>Simulating jobs of each size…</source>
        <translation>Jobs jeder Größe werden simuliert…</translation>
    </message>
    <message>
        <source>Designs are now ranked on %1 equal jobs side by side, which here come and go.</source>
        <translation>Die Entwürfe werden jetzt an %1 gleichen Jobs nebeneinander gemessen, die hier kommen und gehen.</translation>
    </message>
</context>
<context>
    <name>planner::NeighbourView</name>
    <message>
        <source>Jobs</source>
        <translation>Jobs</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>Job</translation>
    </message>
    <message>
        <source>Step alone</source>
        <translation>Schritt allein</translation>
    </message>
    <message>
        <source>With the others</source>
        <translation>Mit den anderen</translation>
    </message>
    <message>
        <source>Slowdown</source>
        <translation>Gebremst</translation>
    </message>
    <message>
        <source>Isolation</source>
        <translation>Isolation</translation>
    </message>
    <message>
        <source>Beside a noisy neighbour</source>
        <translation>Neben lautem Nachbarn</translation>
    </message>
    <message>
        <source>p99</source>
        <translation>p99</translation>
    </message>
    <message>
        <source>Job %1</source>
        <translation>Job %1</translation>
    </message>
    <message>
        <source>Checkpoint</source>
        <translation>Checkpoint</translation>
    </message>
    <message>
        <source>Only training jobs share a cluster. This design serves.</source>
        <translation>Nur Trainingsjobs teilen einen Cluster. Dieser Entwurf dient der Inferenz.</translation>
    </message>
    <message>
        <source>Simulating a noisy neighbour…</source>
        <translation>Lauter Nachbar wird simuliert…</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>The neighbour&apos;s GPUs send without pause, %1 to each port. Where only credits or pauses stop them, the jam backs up into links that others use.</source>
        <translation>Die GPUs des Nachbarn senden pausenlos, %1 an jeden Port. Wo nur Credits oder Pausen sie stoppen, reicht der Stau bis in Links, die andere nutzen.</translation>
    </message>
    <message>
        <source>No room for a neighbour. %1</source>
        <translation>Kein Platz für einen Nachbarn. %1</translation>
    </message>
</context>
<context>
    <name>planner::Overview</name>
    <message>
        <source>Designs side by side</source>
        <translation>Entwürfe im Vergleich</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Aufteilung</translation>
    </message>
    <message>
        <source>Fastest layout</source>
        <translation>Schnellste Aufteilung</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>Switches</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>    at the load asked for</source>
        <translation>    bei geforderter Last</translation>
    </message>
    <message>
        <source>The need</source>
        <translation>Der Bedarf</translation>
    </message>
    <message>
        <source>Met</source>
        <translation>Gedeckt</translation>
    </message>
    <message>
        <source>If the work changes</source>
        <translation>Wenn sich die Arbeit ändert</translation>
    </message>
    <message>
        <source>Simulating…</source>
        <translation>Simulation…</translation>
    </message>
    <message>
        <source>Lost to the network</source>
        <translation>An das Netz verloren</translation>
    </message>
    <message>
        <source>For each job of the mix, and what that comes to over the term.</source>
        <translation>Für jeden Job des Mixes, und was das über die Laufzeit ausmacht.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>It does as well as on the work you expect.</source>
        <translation>Er schneidet so gut ab wie bei der erwarteten Arbeit.</translation>
    </message>
    <message>
        <source>How they differ</source>
        <translation>Worin sie sich unterscheiden</translation>
    </message>
    <message>
        <source>Settings that are the same in all designs are left out.</source>
        <translation>Einstellungen, die in allen Entwürfen gleich sind, fehlen hier.</translation>
    </message>
    <message>
        <source>Each arrow shows the difference from design A. Click a figure to see how it was worked out.</source>
        <translation>Jeder Pfeil zeigt den Unterschied zu Entwurf A. Klicken Sie auf eine Zahl, um ihre Herleitung zu sehen.</translation>
    </message>
    <message>
        <source>Each arrow shows the difference from design A. The cost of tokens is for your mix of jobs. Speeds, days and latency are for one job of %1.</source>
        <translation>Jeder Pfeil zeigt den Unterschied zu Entwurf A. Die Kosten der Token gelten für Ihren Job-Mix. Tempo, Tage und Latenz gelten für einen Job mit %1.</translation>
    </message>
    <message>
        <source>    likely range</source>
        <translation>    wahrscheinliche Spanne</translation>
    </message>
    <message>
        <source>    against A (likely range)</source>
        <translation>    gegenüber A (Spanne)</translation>
    </message>
</context>
<context>
    <name>planner::OwnershipView</name>
    <message>
        <source>Cost of ownership</source>
        <translation>Gesamtkosten</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Posten</translation>
    </message>
    <message>
        <source>Over the term</source>
        <translation>Über die Laufzeit</translation>
    </message>
    <message>
        <source>How it is worked out</source>
        <translation>Berechnung</translation>
    </message>
    <message>
        <source>How it is run</source>
        <translation>Betrieb</translation>
    </message>
    <message>
        <source>Staff, support and the servers&apos; draw are planning estimates, with no measurement to check them. Double-click a row to change its figures. Interest, resale and the storage itself are left out.</source>
        <translation>Personal, Support und Serververbrauch sind Planwerte, nicht durch Messungen geprüft. Per Doppelklick ändern Sie die Zahlen einer Zeile. Zinsen, Wiederverkauf und der Speicher selbst sind nicht enthalten.</translation>
    </message>
    <message>
        <source>Per GPU</source>
        <translation>Je GPU</translation>
    </message>
    <message>
        <source>Per busy GPU-hour</source>
        <translation>Je aktive GPU-Stunde</translation>
    </message>
    <message>
        <source>Renting, per GPU-hour</source>
        <translation>Miete je GPU-Stunde</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>fehlt</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Summe</translation>
    </message>
    <message>
        <source>The Finance tab has the details.</source>
        <translation>Einzelheiten stehen im Reiter Finanzen.</translation>
    </message>
</context>
<context>
    <name>planner::PacketCanvas</name>
    <message>
        <source>Packets</source>
        <translation>Pakete</translation>
    </message>
    <message>
        <source>Following every packet…</source>
        <translation>Jedes Paket wird verfolgt…</translation>
    </message>
    <message>
        <source>The run was cancelled.</source>
        <translation>Der Lauf wurde abgebrochen.</translation>
    </message>
    <message>
        <source>Fabric</source>
        <translation>Fabric</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Port</translation>
    </message>
    <message>
        <source>Sent, bytes</source>
        <translation>Gesendet, Bytes</translation>
    </message>
    <message>
        <source>Deepest queue, bytes</source>
        <translation>Max. Warteschlange, Bytes</translation>
    </message>
    <message>
        <source>Pauses</source>
        <translation>Pausen</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Markiert</translation>
    </message>
    <message>
        <source>Trims</source>
        <translation>Gekürzt</translation>
    </message>
    <message>
        <source>Drops</source>
        <translation>Verworfen</translation>
    </message>
    <message>
        <source>Link retries</source>
        <translation>Link-Retrys</translation>
    </message>
    <message>
        <source>%1: a queue of %2, held back %3 of the time</source>
        <translation>%1: Warteschlange %2, %3 der Zeit gebremst</translation>
    </message>
</context>
<context>
    <name>planner::PacketPane</name>
    <message>
        <source>Moment of the run</source>
        <translation>Zeitpunkt im Lauf</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
</context>
<context>
    <name>planner::PairEvidence</name>
    <message>
        <source>Controlled experiments</source>
        <translation>Kontrollierte Versuche</translation>
    </message>
    <message>
        <source>What was changed</source>
        <translation>Was geändert wurde</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Gemessen</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>Prognose</translation>
    </message>
    <message>
        <source>Inside the measured band</source>
        <translation>Im gemessenen Band</translation>
    </message>
    <message>
        <source>What a change does to the time: predicted (up) against measured</source>
        <translation>Wirkung einer Änderung auf die Zeit: vorhergesagt (oben) gegen gemessen</translation>
    </message>
    <message>
        <source>simulating…</source>
        <translation>wird simuliert…</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>%1, but it is in the fit</source>
        <translation>%1, aber Teil der Anpassung</translation>
    </message>
    <message>
        <source>click a dot</source>
        <translation>Punkt anklicken</translation>
    </message>
    <message>
        <source>Choose an experiment</source>
        <translation>Wählen Sie einen Versuch</translation>
    </message>
    <message>
        <source>Click a dot or a row to see what was run, and who published it.</source>
        <translation>Ein Klick auf einen Punkt oder eine Zeile zeigt, was lief und wer es veröffentlicht hat.</translation>
    </message>
</context>
<context>
    <name>planner::Palette</name>
    <message>
        <source>Rail-optimized</source>
        <translation>Rail-optimiert</translation>
    </message>
    <message>
        <source>Top of rack</source>
        <translation>Top-of-Rack</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>Switch</translation>
    </message>
    <message>
        <source>Link speed</source>
        <translation>Linkgeschwindigkeit</translation>
    </message>
    <message>
        <source>Links in a bundle</source>
        <translation>Links je Bündel</translation>
    </message>
    <message>
        <source>Servers&apos; wiring</source>
        <translation>Serveranbindung</translation>
    </message>
    <message numerus="yes">
        <source>%Ln link(s) selected</source>
        <translation>
            <numerusform>%Ln Link ausgewählt</numerusform>
            <numerusform>%Ln Links ausgewählt</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, and its new links</source>
        <translation>%1 und seine neuen Links</translation>
    </message>
    <message>
        <source>New switches and links</source>
        <translation>Neue Switches und Links</translation>
    </message>
    <message numerus="yes">
        <source>%Ln device(s), and their new links</source>
        <translation>
            <numerusform>%Ln Gerät und seine neuen Links</numerusform>
            <numerusform>%Ln Geräte und ihre neuen Links</numerusform>
        </translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>%2 ports: %1</source>
        <translation>%2 Ports: %1</translation>
    </message>
    <message>
        <source>%1 (not %2)</source>
        <translation>%1 (nicht %2)</translation>
    </message>
    <message>
        <source>Another number of ports…</source>
        <translation>Andere Portzahl…</translation>
    </message>
    <message>
        <source>Ports at the design&apos;s link speed:</source>
        <translation>Ports bei der Linkgeschwindigkeit des Entwurfs:</translation>
    </message>
    <message>
        <source>Change switch</source>
        <translation>Switch ändern</translation>
    </message>
    <message>
        <source>Change link speed</source>
        <translation>Linkgeschwindigkeit ändern</translation>
    </message>
    <message>
        <source>Change links in a bundle</source>
        <translation>Links je Bündel ändern</translation>
    </message>
</context>
<context>
    <name>planner::PaperworkForm</name>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>US Letter</source>
        <translation>US Letter</translation>
    </message>
    <message>
        <source>YYYY-MM-DD</source>
        <translation>JJJJ-MM-TT</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 ändern</translation>
    </message>
</context>
<context>
    <name>planner::PartsView</name>
    <message numerus="yes">
        <source>The totals leave out %Ln line(s) whose price is missing.</source>
        <translation>
            <numerusform>In den Summen fehlt %Ln Position ohne Preis.</numerusform>
            <numerusform>In den Summen fehlen %Ln Positionen ohne Preis.</numerusform>
        </translation>
    </message>
    <message>
        <source>The networks are %1 of the price, or %2 for each GPU. Listed prices and your own back %3 of the total; the rest is estimated or unconfirmed. One part can vary twofold between sellers.</source>
        <translation>Die Netze machen %1 des Preises aus, %2 je GPU. Gelistete und eigene Preise decken %3 der Summe; der Rest ist geschätzt oder unbestätigt. Ein Teil kann je nach Händler das Doppelte kosten.</translation>
    </message>
    <message>
        <source>Bill of materials</source>
        <translation>Stückliste</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Teil</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>Detail</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>Menge</translation>
    </message>
    <message>
        <source>Unit price</source>
        <translation>Stückpreis</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Summe</translation>
    </message>
    <message>
        <source>Basis</source>
        <translation>Grundlage</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>The networks&apos; price</source>
        <translation>Preis der Netze</translation>
    </message>
    <message>
        <source>Type over a blue price to use your own, or double-click another to see what it comes from. Each link gets the cheapest parts that fit, so a new price can change the choice.</source>
        <translation>Blaue Preise können Sie überschreiben, bei anderen zeigt ein Doppelklick die Herkunft. Jeder Link erhält die günstigsten passenden Teile; ein neuer Preis kann also die Wahl ändern.</translation>
    </message>
    <message>
        <source>Without the missing prices</source>
        <translation>Ohne die fehlenden Preise</translation>
    </message>
    <message>
        <source>%1 network</source>
        <translation>%1-Netz</translation>
    </message>
    <message>
        <source>Ethernet</source>
        <translation>Ethernet</translation>
    </message>
    <message>
        <source>The prices that I type are for this design only</source>
        <translation>Meine eingegebenen Preise gelten nur für diesen Entwurf</translation>
    </message>
    <message>
        <source>This design only, %1</source>
        <translation>Nur dieser Entwurf, %1</translation>
    </message>
    <message>
        <source>Lead time</source>
        <translation>Lieferzeit</translation>
    </message>
    <message>
        <source>These parts are the provider&apos;s, and the rent pays for them. They show what is simulated.</source>
        <translation>Diese Teile gehören dem Anbieter und sind in der Miete enthalten. Sie zeigen, was simuliert wird.</translation>
    </message>
</context>
<context>
    <name>planner::PlanPage</name>
    <message>
        <source>View of the design</source>
        <translation>Ansicht des Entwurfs</translation>
    </message>
    <message>
        <source>Fit</source>
        <comment>to zoom</comment>
        <translation>Einpassen</translation>
    </message>
    <message>
        <source>During the step</source>
        <translation>Im Schritt</translation>
    </message>
    <message>
        <source>The whole run</source>
        <translation>Ganzer Lauf</translation>
    </message>
    <message>
        <source>Under load</source>
        <translation>Unter Last</translation>
    </message>
    <message>
        <source>Time, cost and latency</source>
        <translation>Zeit, Kosten, Latenz</translation>
    </message>
    <message>
        <source>Fabrics and speeds</source>
        <translation>Fabrics und Raten</translation>
    </message>
    <message>
        <source>Collectives</source>
        <translation>Kollektive</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Prüfungen</translation>
    </message>
    <message>
        <source>Packet by packet</source>
        <translation>Paket für Paket</translation>
    </message>
    <message>
        <source>idle parts of a large network are left out</source>
        <translation>ruhende Teile großer Netze sind ausgeblendet</translation>
    </message>
    <message>
        <source>%1 GPUs</source>
        <translation>%1 GPUs</translation>
    </message>
    <message>
        <source>%1 planes</source>
        <translation>%1 Ebenen</translation>
    </message>
    <message numerus="yes">
        <source>Details and %Ln note(s)</source>
        <translation>
            <numerusform>Details, %Ln Hinweis</numerusform>
            <numerusform>Details, %Ln Hinweise</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln error(s)</source>
        <translation>
            <numerusform>%Ln Fehler</numerusform>
            <numerusform>%Ln Fehler</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln warning(s)</source>
        <translation>
            <numerusform>%Ln Warnung</numerusform>
            <numerusform>%Ln Warnungen</numerusform>
        </translation>
    </message>
    <message>
        <source>Checks: %1</source>
        <translation>Prüfungen: %1</translation>
    </message>
    <message>
        <source>%1 in use</source>
        <translation>%1 in Gebrauch</translation>
    </message>
</context>
<context>
    <name>planner::PlaybackBar</name>
    <message>
        <source>Playback speed</source>
        <translation>Wiedergabetempo</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Abspielen</translation>
    </message>
    <message>
        <source>Worst moment</source>
        <translation>Größter Stau</translation>
    </message>
    <message>
        <source>Look closer</source>
        <translation>Nahansicht</translation>
    </message>
</context>
<context>
    <name>planner::Presentation</name>
    <message>
        <source>Fabric Planner</source>
        <translation>Fabric Planner</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>Szenario</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Keep the what-if</source>
        <translation>Szenario behalten</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Previous slide</source>
        <translation>Vorige Folie</translation>
    </message>
    <message>
        <source>Next slide</source>
        <translation>Nächste Folie</translation>
    </message>
    <message>
        <source>Simulating…</source>
        <translation>Simulation…</translation>
    </message>
    <message>
        <source>None of these designs is possible.</source>
        <translation>Keiner dieser Entwürfe ist möglich.</translation>
    </message>
    <message>
        <source>What if, not kept: %1</source>
        <translation>Szenario, nicht übernommen: %1</translation>
    </message>
    <message>
        <source>What if, not kept</source>
        <translation>Szenario, nicht übernommen</translation>
    </message>
    <message>
        <source>End the Presentation</source>
        <translation>Präsentation beenden</translation>
    </message>
    <message>
        <source>The window behind this one shows prices. End all the same?</source>
        <translation>Das Fenster dahinter zeigt Preise. Trotzdem beenden?</translation>
    </message>
    <message>
        <source>Export the slides (E)</source>
        <translation>Folien exportieren (E)</translation>
    </message>
    <message>
        <source>End (Esc)</source>
        <translation>Ende (Esc)</translation>
    </message>
    <message>
        <source>Hide prices (H)</source>
        <translation>Preise ausblenden (H)</translation>
    </message>
    <message>
        <source>Show prices (H)</source>
        <translation>Preise zeigen (H)</translation>
    </message>
</context>
<context>
    <name>planner::ProblemBanner</name>
    <message>
        <source>GPUs cut off</source>
        <translation>GPUs getrennt</translation>
    </message>
    <message>
        <source>The faults cut %1 of the %2 GPUs off from the rest. The figures are those of the job on what is left.</source>
        <translation>Die Störungen trennen %1 der %2 GPUs vom Rest. Die Zahlen gelten für den Job auf den übrigen.</translation>
    </message>
    <message>
        <source>Target not met</source>
        <translation>Ziel verfehlt</translation>
    </message>
    <message>
        <source>Overloaded</source>
        <translation>Überlastet</translation>
    </message>
    <message>
        <source>Batch too small</source>
        <translation>Batch zu klein</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Not simulated</source>
        <translation>Nicht simuliert</translation>
    </message>
    <message>
        <source>Not possible</source>
        <translation>Nicht möglich</translation>
    </message>
</context>
<context>
    <name>planner::ProcedurePane</name>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Set the words after $ for your cluster.</source>
        <translation>Passen Sie die Wörter nach $ an Ihren Cluster an.</translation>
    </message>
    <message>
        <source>Choose files…</source>
        <translation>Dateien wählen…</translation>
    </message>
    <message>
        <source>Limit: %1. %2</source>
        <translation>Grenzwert: %1. %2</translation>
    </message>
    <message>
        <source>This test leaves no log that the planner reads</source>
        <translation>Dieser Test hinterlässt kein Log, das der Planer liest</translation>
    </message>
    <message>
        <source>Drop the logs here</source>
        <translation>Logs hier ablegen</translation>
    </message>
    <message>
        <source>Enter above what the witness saw. Logs of the other tests can be dropped anywhere on this page.</source>
        <translation>Tragen Sie oben ein, was der Zeuge gesehen hat. Logs der anderen Tests können Sie überall auf dieser Seite ablegen.</translation>
    </message>
    <message>
        <source>Files or whole folders, as nccl-tests, rccl-tests, ib_write_bw, ib_write_lat or iperf3 wrote them.
Each run finds its own test, and the project keeps the files.</source>
        <translation>Dateien oder ganze Ordner, wie nccl-tests, rccl-tests, ib_write_bw, ib_write_lat oder iperf3 sie geschrieben haben.
Jeder Lauf findet seinen Test selbst, und das Projekt bewahrt die Dateien auf.</translation>
    </message>
</context>
<context>
    <name>planner::ProjectDocument</name>
    <message>
        <source>Rename design</source>
        <translation>Entwurf umbenennen</translation>
    </message>
    <message>
        <source>Delete design</source>
        <translation>Entwurf löschen</translation>
    </message>
</context>
<context>
    <name>planner::QuestionForm</name>
    <message>
        <source>such as 2T</source>
        <translation>z.&#xa0;B. 2T</translation>
    </message>
    <message>
        <source>any</source>
        <translation>beliebig</translation>
    </message>
    <message>
        <source>such as 40M</source>
        <translation>z. B. 40M</translation>
    </message>
    <message>
        <source>no deadline</source>
        <translation>keine Frist</translation>
    </message>
    <message>
        <source>Nobody: it must work as delivered</source>
        <translation>Niemand: Es muss wie geliefert laufen</translation>
    </message>
    <message>
        <source>The supplier, under contract</source>
        <translation>Der Lieferant, laut Vertrag</translation>
    </message>
    <message>
        <source>Our own network engineers</source>
        <translation>Unsere Netzwerktechniker</translation>
    </message>
    <message>
        <source>How long is a run?</source>
        <translation>Wie lang ist ein Lauf?</translation>
    </message>
    <message>
        <source>tokens</source>
        <translation>Tokens</translation>
    </message>
    <message>
        <source>At which precision?</source>
        <translation>Mit welcher Präzision?</translation>
    </message>
    <message>
        <source>How many requests?</source>
        <translation>Wie viele Anfragen?</translation>
    </message>
    <message>
        <source>a second</source>
        <translation>pro Sekunde</translation>
    </message>
    <message>
        <source>How long are they?</source>
        <translation>Wie lang sind sie?</translation>
    </message>
    <message>
        <source>tokens in, and</source>
        <translation>Tokens Eingabe,</translation>
    </message>
    <message>
        <source>out</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>How fast must 99 in 100 be?</source>
        <translation>Wie schnell bei 99 von 100?</translation>
    </message>
    <message>
        <source>ms to the first token, then</source>
        <translation>ms bis zum 1. Token, dann</translation>
    </message>
    <message>
        <source>ms each</source>
        <translation>ms je Token</translation>
    </message>
    <message>
        <source>On which servers?</source>
        <translation>Auf welchen Servern?</translation>
    </message>
    <message>
        <source>By when must one run be done?</source>
        <translation>Wann muss ein Lauf fertig sein?</translation>
    </message>
    <message>
        <source>days after it starts</source>
        <translation>Tage nach dem Start</translation>
    </message>
    <message>
        <source>What network do you run today?</source>
        <translation>Welches Netz nutzen Sie heute?</translation>
    </message>
    <message>
        <source>Who will tune the new one?</source>
        <translation>Wer stimmt das neue ab?</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>On the first servers that are free</source>
        <translation>Auf den ersten freien Servern</translation>
    </message>
    <message>
        <source>On any servers that are free</source>
        <translation>Auf beliebigen freien Servern</translation>
    </message>
    <message>
        <source>Close together, since the scheduler knows the network</source>
        <translation>Nah beieinander, da der Scheduler das Netz kennt</translation>
    </message>
    <message>
        <source>Which model, and what for?</source>
        <translation>Welches Modell, und wofür?</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPUs</translation>
    </message>
    <message>
        <source>What may it cost?</source>
        <translation>Was darf er kosten?</translation>
    </message>
    <message>
        <source>How long will you run it?</source>
        <translation>Wie lange betreiben Sie ihn?</translation>
    </message>
    <message>
        <source>years</source>
        <translation>Jahre</translation>
    </message>
    <message>
        <source>What does the hall provide?</source>
        <translation>Was bietet die Halle?</translation>
    </message>
    <message>
        <source>Will it grow?</source>
        <translation>Wird er wachsen?</translation>
    </message>
    <message>
        <source>GPUs in all, after</source>
        <translation>GPUs insgesamt, nach</translation>
    </message>
    <message>
        <source>months</source>
        <translation>Monaten</translation>
    </message>
    <message>
        <source>Where do jobs land?</source>
        <translation>Wo landen Jobs?</translation>
    </message>
    <message>
        <source>kW, and cooling:</source>
        <translation>kW, und Kühlung:</translation>
    </message>
</context>
<context>
    <name>planner::QuestionPane</name>
    <message>
        <source>Preview of the questions</source>
        <translation>Vorschau der Fragen</translation>
    </message>
    <message>
        <source>Export questions…</source>
        <translation>Fragen exportieren…</translation>
    </message>
    <message>
        <source>This quote could not be checked, so there are no questions.</source>
        <translation>Dieses Angebot ließ sich nicht prüfen, daher gibt es keine Fragen.</translation>
    </message>
    <message>
        <source>The vendor gets exactly these pages. They hold no rival&apos;s name or price, no price of yours, and not the design&apos;s name.</source>
        <translation>Der Anbieter erhält genau diese Seiten. Sie enthalten weder Namen noch Preis eines Wettbewerbers, keinen Preis von Ihnen und nicht den Namen des Entwurfs.</translation>
    </message>
</context>
<context>
    <name>planner::QuoteList</name>
    <message>
        <source>Quotes</source>
        <translation>Angebote</translation>
    </message>
    <message>
        <source>Vendor</source>
        <translation>Anbieter</translation>
    </message>
    <message>
        <source>Alarms</source>
        <translation>Alarme</translation>
    </message>
    <message>
        <source>How it adds up</source>
        <translation>Zusammensetzung</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Posten</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Betrag</translation>
    </message>
    <message>
        <source>Details…</source>
        <translation>Details…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Add quotes…</source>
        <translation>Neue Angebote…</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%1 für %2</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>Ungeprüft</translation>
    </message>
    <message>
        <source>Alarms: %1</source>
        <translation>Alarme: %1</translation>
    </message>
    <message>
        <source>No alarm</source>
        <translation>Kein Alarm</translation>
    </message>
    <message>
        <source>Firm lines</source>
        <translation>Festpositionen</translation>
    </message>
    <message>
        <source>Total before tax</source>
        <translation>Nettosumme</translation>
    </message>
    <message>
        <source>Printed total</source>
        <translation>Genannte Summe</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>Options, not counted</source>
        <translation>Optionen, nicht gezählt</translation>
    </message>
    <message>
        <source>The file has no total to check the lines against.</source>
        <translation>Die Datei nennt keine Summe zum Prüfen der Positionen.</translation>
    </message>
    <message>
        <source>The lines agree with the printed total.</source>
        <translation>Die Positionen ergeben die genannte Summe.</translation>
    </message>
    <message>
        <source>The printed total is %1 higher.</source>
        <translation>Die genannte Summe ist um %1 höher.</translation>
    </message>
    <message>
        <source>The printed total is %1 lower.</source>
        <translation>Die genannte Summe ist um %1 niedriger.</translation>
    </message>
    <message>
        <source>%1, checked against %2.</source>
        <translation>%1, geprüft gegen %2.</translation>
    </message>
    <message>
        <source>Valid until %1.</source>
        <translation>Gültig bis %1.</translation>
    </message>
    <message>
        <source>Its design is gone, so it is checked against %1.</source>
        <translation>Sein Entwurf wurde gelöscht, daher wird es gegen %1 geprüft.</translation>
    </message>
    <message>
        <source>Compare the bids as designs</source>
        <translation>Angebote als Entwürfe vergleichen</translation>
    </message>
    <message>
        <source>Does not add up</source>
        <translation>Geht nicht auf</translation>
    </message>
    <message>
        <source>Excluded</source>
        <translation>Ausgeschlossen</translation>
    </message>
    <message>
        <source>Its lines do not add up to its printed sums, so it has no total yet.</source>
        <translation>Seine Positionen ergeben nicht die gedruckten Summen, daher hat es noch keine Gesamtsumme.</translation>
    </message>
</context>
<context>
    <name>planner::QuotesView</name>
    <message>
        <source>Quotes added: %1.</source>
        <translation>Angebote hinzugefügt: %1.</translation>
    </message>
    <message>
        <source>The project already holds these quotes.</source>
        <translation>Das Projekt enthält diese Angebote schon.</translation>
    </message>
    <message>
        <source>Some files were not added.</source>
        <translation>Einige Dateien wurden nicht hinzugefügt.</translation>
    </message>
    <message>
        <source>Nothing was added.</source>
        <translation>Nichts wurde hinzugefügt.</translation>
    </message>
    <message>
        <source>Add Quotes</source>
        <translation>Angebote hinzufügen</translation>
    </message>
    <message>
        <source>Drop the vendors&apos; quotes here</source>
        <translation>Angebote hier ablegen</translation>
    </message>
    <message>
        <source>Add quotes…</source>
        <translation>Neue Angebote…</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Finds what is missing, doubled, unpriced, wrongly added up or unable to plug together.</source>
        <translation>Findet, was fehlt, doppelt, ohne Preis oder falsch addiert ist oder nicht zusammenpasst.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Angleichen</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>Fragen</translation>
    </message>
    <message>
        <source>Writes each vendor a list of questions that gives away no rival and no price.</source>
        <translation>Schreibt jedem Anbieter eine Fragenliste, die weder Wettbewerber noch Preise verrät.</translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translation>%1 exportiert.</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>Es wurde nichts exportiert.</translation>
    </message>
    <message>
        <source>Export Questions</source>
        <translation>Fragen exportieren</translation>
    </message>
    <message>
        <source>Export Levelled Quotes</source>
        <translation>Angeglichene Angebote exportieren</translation>
    </message>
    <message>
        <source>Excel workbooks (*.xlsx)</source>
        <translation>Excel-Arbeitsmappen (*.xlsx)</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV-Dateien (*.csv)</translation>
    </message>
    <message>
        <source>Levelled quotes</source>
        <translation>Angeglichene Angebote</translation>
    </message>
    <message>
        <source>Quotes (*.pdf *.xlsx *.xlsm *.ods *.csv *.tsv *.txt);;All files (*)</source>
        <translation>Angebote (*.pdf *.xlsx *.xlsm *.ods *.csv *.tsv *.txt);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Simulating each bid…</source>
        <translation>Jedes Angebot wird simuliert…</translation>
    </message>
    <message>
        <source>The bids cannot be compared.</source>
        <translation>Die Angebote lassen sich nicht vergleichen.</translation>
    </message>
    <message>
        <source>PDF, XLSX, ODS or CSV files as they came. They are checked against the design on show, and kept in the project.</source>
        <translation>PDF-, XLSX-, ODS- oder CSV-Dateien, wie sie kamen. Sie werden am gezeigten Entwurf geprüft und im Projekt aufbewahrt.</translation>
    </message>
    <message>
        <source>Brings all quotes to the same scope, term and currency.</source>
        <translation>Bringt alle Angebote auf denselben Umfang, dieselbe Laufzeit und dieselbe Währung.</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Wertung</translation>
    </message>
    <message>
        <source>Simulates what each vendor offers, scores it by your criteria, and writes the award report.</source>
        <translation>Simuliert, was jeder Anbieter anbietet, bewertet es nach Ihren Kriterien und schreibt den Vergabevermerk.</translation>
    </message>
    <message>
        <source>Compare the bids as designs</source>
        <translation>Angebote als Entwürfe vergleichen</translation>
    </message>
    <message>
        <source>Each bid is now a design of its own, with the vendor&apos;s parts and prices.</source>
        <translation>Jedes Angebot ist jetzt ein eigener Entwurf, mit den Teilen und Preisen des Anbieters.</translation>
    </message>
    <message>
        <source>Some bids are not compared.</source>
        <translation>Einige Angebote werden nicht verglichen.</translation>
    </message>
    <message>
        <source>Export Award Report</source>
        <translation>Vergabevermerk exportieren</translation>
    </message>
    <message>
        <source>Export the Vendor&apos;s Letter</source>
        <translation>Brief an den Anbieter exportieren</translation>
    </message>
    <message>
        <source>Result for %1</source>
        <translation>Ergebnis für %1</translation>
    </message>
    <message>
        <source>No vendor can be told the result yet.</source>
        <translation>Noch kann keinem Anbieter das Ergebnis mitgeteilt werden.</translation>
    </message>
</context>
<context>
    <name>planner::ReliabilityView</name>
    <message>
        <source>Where time is lost</source>
        <translation>Wo Zeit verloren geht</translation>
    </message>
    <message>
        <source>Runs done</source>
        <translation>Fertige Läufe</translation>
    </message>
    <message>
        <source>Checkpoints</source>
        <translation>Checkpoints</translation>
    </message>
    <message>
        <source>The share of runs that are done within each time, by the model&apos;s own error and the luck of their failures.</source>
        <translation>Der Anteil der Läufe, die in der jeweiligen Zeit fertig sind, nach dem Fehler des Modells und dem Zufall ihrer Ausfälle.</translation>
    </message>
    <message>
        <source>Time left for work (goodput)</source>
        <translation>Produktive Zeit (Goodput)</translation>
    </message>
    <message>
        <source>An interruption %1, and %2 of them from the network.
The lost time costs %3 over the term; the network&apos;s share is %4.
No measurement checks the slow fabric or the repairs.</source>
        <translation>Unterbrechungen: %1, davon %2 durch das Netz.
Die verlorene Zeit kostet über die Laufzeit %3; auf das Netz entfallen %4.
Für die langsame Fabric und die Reparaturen gibt es keine Messung zum Abgleich.</translation>
    </message>
    <message>
        <source>9 in 10 within %1</source>
        <translation>9 von 10: höchstens %1</translation>
    </message>
    <message>
        <source>best every %1</source>
        <translation>am besten alle %1</translation>
    </message>
    <message>
        <source>Goodput by the time between checkpoints. The ring is this design: %1</source>
        <translation>Goodput nach dem Abstand der Checkpoints. Der Ring ist dieser Entwurf: %1</translation>
    </message>
</context>
<context>
    <name>planner::ReviewPane</name>
    <message>
        <source>no price</source>
        <translation>kein Preis</translation>
    </message>
    <message>
        <source>included</source>
        <translation>inklusive</translation>
    </message>
    <message>
        <source>A total that does not add up</source>
        <translation>Eine Summe, die nicht stimmt</translation>
    </message>
    <message>
        <source>packs of %1</source>
        <translation>Packungen zu %1</translation>
    </message>
    <message>
        <source>corrected</source>
        <translation>korrigiert</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Befund</translation>
    </message>
    <message>
        <source>What the design needs</source>
        <translation>Bedarf des Entwurfs</translation>
    </message>
    <message>
        <source>Needed</source>
        <translation>Bedarf</translation>
    </message>
    <message>
        <source>Quoted</source>
        <translation>Angebot</translation>
    </message>
    <message>
        <source>Rows of the quote</source>
        <translation>Zeilen des Angebots</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Stück</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Betrag</translation>
    </message>
    <message>
        <source>Taken as</source>
        <translation>Gilt als</translation>
    </message>
    <message>
        <source>Correct row…</source>
        <translation>Zeile ändern…</translation>
    </message>
    <message>
        <source>Columns…</source>
        <translation>Spalten…</translation>
    </message>
    <message>
        <source>Counted by links, so cables with ends may stand in for optics and fibre.</source>
        <translation>Gezählt nach Links; Kabel mit festen Enden können also Optik und Glasfaser ersetzen.</translation>
    </message>
    <message>
        <source>No alarm</source>
        <translation>Kein Alarm</translation>
    </message>
    <message>
        <source>Nothing is missing, doubled or wrongly added up, and nothing was found that does not fit.</source>
        <translation>Nichts fehlt, ist doppelt oder falsch addiert, und nichts Unpassendes wurde gefunden.</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>The questions for the vendor hold the rest.</source>
        <translation>Der Rest steht in den Fragen an den Anbieter.</translation>
    </message>
    <message>
        <source>Switch ports</source>
        <translation>Switch-Ports</translation>
    </message>
    <message>
        <source>Optics at the switches</source>
        <translation>Optik an Switches</translation>
    </message>
    <message>
        <source>Optics at the servers</source>
        <translation>Optik an Servern</translation>
    </message>
    <message>
        <source>The design has none</source>
        <translation>Nicht im Entwurf</translation>
    </message>
    <message>
        <source>Counted: %1. Ignored: %2. Not understood: %3.</source>
        <translation>Gezählt: %1. Ignoriert: %2. Nicht erkannt: %3.</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>Ungeprüft</translation>
    </message>
    <message>
        <source>Choose Columns to say what each one holds.</source>
        <translation>Legen Sie unter „Spalten“ fest, was jede enthält.</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Teil</translation>
    </message>
    <message>
        <source>No result yet</source>
        <translation>Noch kein Ergebnis</translation>
    </message>
    <message>
        <source>The lines do not add up to a printed sum, so the file may have been misread. Compare the rows with the page and correct them. If the vendor&apos;s sum is wrong, correct its row to “Ignored”.</source>
        <translation>Die Positionen ergeben eine gedruckte Summe nicht, die Datei wurde also vielleicht falsch gelesen. Vergleichen Sie die Zeilen mit der Seite und berichtigen Sie sie. Ist die Summe des Anbieters falsch, setzen Sie ihre Zeile auf „Ignoriert“.</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPUs</translation>
    </message>
</context>
<context>
    <name>planner::RunView</name>
    <message>
        <source>Evidence…</source>
        <translation>Belege…</translation>
    </message>
    <message>
        <source>Cost of the run</source>
        <translation>Kosten des Laufs</translation>
    </message>
    <message>
        <source>“GPU utilization”</source>
        <translation>„GPU-Auslastung“</translation>
    </message>
    <message>
        <source>A perfect fabric saves</source>
        <translation>Perfekte Fabric spart</translation>
    </message>
    <message>
        <source>These GPUs need no fabric.</source>
        <translation>Diese GPUs brauchen keine Fabric.</translation>
    </message>
    <message>
        <source>What that is worth depends on the missing prices.</source>
        <translation>Was das wert ist, hängt von den fehlenden Preisen ab.</translation>
    </message>
    <message>
        <source>One run on %1 GPUs takes</source>
        <translation>Ein Lauf auf %1 GPUs dauert</translation>
    </message>
    <message>
        <source>It likely takes %1. Failures and checkpoints take %2 of that time.</source>
        <translation>Er dauert wahrscheinlich %1. Ausfälle und Checkpoints nehmen %2 dieser Zeit.</translation>
    </message>
    <message>
        <source>It likely costs %1, since owning a GPU costs %2 an hour.</source>
        <translation>Er kostet wahrscheinlich %1, da eine eigene GPU %2 je Stunde kostet.</translation>
    </message>
    <message>
        <source>Monitoring tools show this figure, which counts waiting as work. The useful share (MFU) is %1.</source>
        <translation>Überwachungswerkzeuge zeigen diese Zahl, die Warten als Arbeit zählt. Der nützliche Anteil (MFU) beträgt %1.</translation>
    </message>
    <message>
        <source>So even a perfect network is worth at most %1 more over the term.</source>
        <translation>Selbst ein perfektes Netz ist über die Laufzeit also höchstens %1 mehr wert.</translation>
    </message>
</context>
<context>
    <name>planner::RunsPane</name>
    <message>
        <source>Log</source>
        <translation>Log</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Auf</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Gemessen</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Grenzwert</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Urteil</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, Zeile %2</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source> and </source>
        <translation> und </translation>
    </message>
    <message>
        <source>%1 hosts</source>
        <translation>%1 Hosts</translation>
    </message>
    <message>
        <source>%1 from line %2</source>
        <translation>%1 ab Zeile %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Log&apos;s test</source>
        <translation>Test des Logs</translation>
    </message>
    <message>
        <source>Remove log</source>
        <translation>Log entfernen</translation>
    </message>
    <message>
        <source>As the log shows</source>
        <translation>Laut Log</translation>
    </message>
    <message>
        <source>Nothing to plot: this run printed no result.</source>
        <translation>Kein Diagramm: Dieser Lauf hat kein Ergebnis ausgegeben.</translation>
    </message>
</context>
<context>
    <name>planner::SensitivityView</name>
    <message>
        <source>Rival</source>
        <translation>Rivale</translation>
    </message>
    <message>
        <source>Rival: %1</source>
        <translation>Rivale: %1</translation>
    </message>
    <message>
        <source>Simulating…</source>
        <translation>Simulation…</translation>
    </message>
    <message>
        <source>This needs a verdict.</source>
        <translation>Dafür braucht es ein Urteil.</translation>
    </message>
    <message>
        <source>What would change the answer</source>
        <translation>Was das Urteil ändern würde</translation>
    </message>
    <message>
        <source>No other design meets the need, so there is no rival to weigh.</source>
        <translation>Kein anderer Entwurf deckt den Bedarf, daher gibt es keinen Rivalen.</translation>
    </message>
</context>
<context>
    <name>planner::ServingEvidence</name>
    <message>
        <source>Serving runs</source>
        <translation>Inferenzläufe</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>Fall</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Gemessen</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>Prognose</translation>
    </message>
    <message>
        <source>The planner is</source>
        <translation>Der Planer ist</translation>
    </message>
    <message>
        <source>Errors in serving</source>
        <translation>Fehler bei der Inferenz</translation>
    </message>
    <message>
        <source>Size of the error</source>
        <translation>Größe des Fehlers</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>Fälle</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Median</translation>
    </message>
    <message>
        <source>9 in 10</source>
        <translation>9 von 10</translation>
    </message>
    <message>
        <source>Bias</source>
        <translation>Tendenz</translation>
    </message>
    <message>
        <source>Choose a row to see its cases. The bias is the median with its sign: below zero, the planner is too fast.</source>
        <translation>Wählen Sie eine Zeile, um ihre Fälle zu sehen. Die Tendenz ist der Median mit Vorzeichen: Unter null ist der Planer zu schnell.</translation>
    </message>
    <message>
        <source>No constant was fitted on these runs. The planner stands for well-tuned software, so older or untuned software is slower than it says. They do not test the 99th percentile, pipelines, the cache&apos;s transfer or congestion.</source>
        <translation>An diesen Läufen wurde keine Konstante kalibriert. Der Planer geht von gut optimierter Software aus; ältere oder nicht optimierte ist langsamer, als er angibt. Die Läufe prüfen weder das 99. Perzentil noch Pipelines, die Übertragung des Caches oder Stau.</translation>
    </message>
    <message>
        <source>simulating…</source>
        <translation>wird simuliert…</translation>
    </message>
    <message>
        <source>%1: predicted (up) against measured</source>
        <translation>%1: Prognose (senkrecht) zu Messung</translation>
    </message>
    <message>
        <source>Throughput, as the time for a token</source>
        <translation>Durchsatz, als Zeit je Token</translation>
    </message>
    <message>
        <source>click a dot</source>
        <translation>Punkt anklicken</translation>
    </message>
    <message>
        <source>Choose a case</source>
        <translation>Wählen Sie einen Fall</translation>
    </message>
    <message>
        <source>Click a dot or a row to see what was run, and who published it. The table below switches between the three measures.</source>
        <translation>Ein Klick auf einen Punkt oder eine Zeile zeigt, was lief und wer es veröffentlicht hat. Die Tabelle unten wechselt zwischen den drei Messgrößen.</translation>
    </message>
</context>
<context>
    <name>planner::ServingView</name>
    <message>
        <source>First token</source>
        <translation>Erstes Token</translation>
    </message>
    <message>
        <source>Per token</source>
        <translation>Je Token</translation>
    </message>
    <message>
        <source>By the requests a second. The ring is this design&apos;s own load.</source>
        <translation>Nach Anfragen pro Sekunde. Der Ring zeigt die Last dieses Entwurfs.</translation>
    </message>
    <message>
        <source>Tokens a second, at this load</source>
        <translation>Tokens/s bei dieser Last</translation>
    </message>
    <message>
        <source>A million of them cost</source>
        <translation>Eine Million kostet</translation>
    </message>
    <message>
        <source>%1. %2 %3</source>
        <translation>%1. %2 %3</translation>
    </message>
</context>
<context>
    <name>planner::SideBySideView</name>
    <message>
        <source>Traffic side by side</source>
        <translation>Verkehr im Vergleich</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Worst moment</source>
        <translation>Größter Stau</translation>
    </message>
    <message>
        <source>Moment of the step</source>
        <translation>Zeitpunkt im Schritt</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Simulating…</source>
        <translation>Simulation…</translation>
    </message>
</context>
<context>
    <name>planner::SnapshotView</name>
    <message>
        <source>Snapshots</source>
        <translation>Momentaufnahmen</translation>
    </message>
    <message>
        <source>Snapshot</source>
        <translation>Momentaufnahme</translation>
    </message>
    <message>
        <source>Taken</source>
        <translation>Erstellt</translation>
    </message>
    <message>
        <source>As approved</source>
        <translation>Wie genehmigt</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Zurückholen</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Puts the snapshot&apos;s designs and prices in the place of the working ones. Undo takes it back.</source>
        <translation>Ersetzt die aktuellen Entwürfe und Preise durch die der Momentaufnahme. „Rückgängig“ nimmt das zurück.</translation>
    </message>
    <message>
        <source>Take one…</source>
        <translation>Erstellen…</translation>
    </message>
    <message>
        <source>No snapshots yet</source>
        <translation>Noch keine Momentaufnahmen</translation>
    </message>
    <message>
        <source>A snapshot freezes the designs, prices and results that a decision was made on. It opens unchanged months later, with a recalculation by that day&apos;s version beside it.</source>
        <translation>Eine Momentaufnahme hält die Entwürfe, Preise und Ergebnisse fest, auf denen eine Entscheidung beruht. Sie öffnet sich auch Monate später unverändert, daneben die Neuberechnung der dann aktuellen Version.</translation>
    </message>
    <message>
        <source>As approved: %1. %2</source>
        <translation>Wie genehmigt: %1. %2</translation>
    </message>
    <message>
        <source>Recalculating…</source>
        <translation>Wird neu berechnet…</translation>
    </message>
    <message>
        <source>This version of the planner gives the same figures for these designs and prices.</source>
        <translation>Diese Version des Planers liefert für diese Entwürfe und Preise dieselben Zahlen.</translation>
    </message>
    <message>
        <source>Recalculated by this version, at the same prices: %1. %2</source>
        <translation>Mit dieser Version neu berechnet, zu gleichen Preisen: %1. %2</translation>
    </message>
    <message>
        <source>Design</source>
        <translation>Entwurf</translation>
    </message>
    <message>
        <source>approved</source>
        <translation>genehmigt</translation>
    </message>
    <message>
        <source>recalculated</source>
        <translation>neu berechnet</translation>
    </message>
    <message>
        <source>Restore %1</source>
        <translation>%1 zurückholen</translation>
    </message>
    <message>
        <source>Delete snapshot</source>
        <translation>Momentaufnahme löschen</translation>
    </message>
</context>
<context>
    <name>planner::SourceView</name>
    <message>
        <source>The sheet as it came</source>
        <translation>Das Blatt, wie es kam</translation>
    </message>
    <message>
        <source>The page as it came</source>
        <translation>Die Seite, wie sie kam</translation>
    </message>
</context>
<context>
    <name>planner::StreamView</name>
    <message>
        <source>Arriving jobs</source>
        <translation>Job-Zulauf</translation>
    </message>
    <message>
        <source>Only training jobs queue for servers. This design serves.</source>
        <translation>Nur Trainingsjobs warten auf Server. Dieser Entwurf dient der Inferenz.</translation>
    </message>
    <message>
        <source>Simulating jobs of each size…</source>
        <translation>Jobs jeder Größe werden simuliert…</translation>
    </message>
    <message>
        <source>%1 No measurement checks it.</source>
        <translation>%1 Nicht durch Messungen geprüft.</translation>
    </message>
</context>
<context>
    <name>planner::SubjectPanel</name>
    <message>
        <source>Look at</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Auf</translation>
    </message>
    <message>
        <source>Fabric</source>
        <translation>Fabric</translation>
    </message>
    <message>
        <source>Beside it</source>
        <translation>Daneben</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>Neu starten</translation>
    </message>
    <message>
        <source>Look closer</source>
        <translation>Nahansicht</translation>
    </message>
    <message>
        <source>A small network</source>
        <translation>Ein kleines Netz</translation>
    </message>
    <message>
        <source>This design&apos;s network</source>
        <translation>Netz dieses Entwurfs</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>This design&apos;s congestion settings…</source>
        <translation>Staukontrolle dieses Entwurfs…</translation>
    </message>
    <message>
        <source>Step: %1</source>
        <translation>Schritt: %1</translation>
    </message>
    <message>
        <source>One instance of this phase of the training step, packet by packet. All its messages start at once.</source>
        <translation>Ein Durchgang dieser Phase des Trainingsschritts, Paket für Paket. Alle Nachrichten starten zugleich.</translation>
    </message>
    <message>
        <source>done in %1</source>
        <translation>fertig in %1</translation>
    </message>
    <message>
        <source>unfinished</source>
        <translation>nicht fertig</translation>
    </message>
    <message>
        <source>The slowest, from its own start. The mean is %1.</source>
        <translation>Die langsamste Übertragung, ab ihrem Start. Im Mittel: %1.</translation>
    </message>
    <message>
        <source>No hardware measurement checks this; a reference simulator checks PFC and Ultra Ethernet&apos;s controls.</source>
        <translation>Nicht an Hardware nachgemessen; ein Referenzsimulator prüft PFC und die Regelung von Ultra Ethernet.</translation>
    </message>
    <message>
        <source>These times are the wire&apos;s alone. Compute hides much of them: this design&apos;s GPUs wait %1 of a step for the fabric.</source>
        <translation>Dies sind reine Leitungszeiten. Das Rechnen verdeckt viel davon: Die GPUs dieses Entwurfs warten %1 eines Schritts auf die Fabric.</translation>
    </message>
</context>
<context>
    <name>planner::SuspectsPane</name>
    <message>
        <source>Suspects</source>
        <translation>Mögliche Ursachen</translation>
    </message>
    <message>
        <source>Suspect</source>
        <translation>Mögliche Ursache</translation>
    </message>
    <message>
        <source>Simulated as</source>
        <translation>Simuliert als</translation>
    </message>
    <message>
        <source>Would give</source>
        <translation>Ergäbe</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Passung</translation>
    </message>
    <message>
        <source>Simulating the usual suspects…</source>
        <translation>Die üblichen Ursachen werden simuliert…</translation>
    </message>
    <message>
        <source>What to check next</source>
        <translation>Als Nächstes prüfen</translation>
    </message>
</context>
<context>
    <name>planner::SweepCharts</name>
    <message>
        <source>Unavailable at %1: %2.</source>
        <translation>Nicht verfügbar mit %1: %2.</translation>
    </message>
    <message>
        <source>%1, all tuned</source>
        <translation>%1, alle mit Tuning</translation>
    </message>
    <message>
        <source>Req/s</source>
        <translation>Anfr./s</translation>
    </message>
    <message>
        <source>MFU</source>
        <translation>MFU</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Netz</translation>
    </message>
    <message>
        <source>p99</source>
        <translation>p99</translation>
    </message>
    <message>
        <source>Network price</source>
        <translation>Netzpreis</translation>
    </message>
    <message>
        <source>Tail (p99)</source>
        <translation>Tail (p99)</translation>
    </message>
    <message>
        <source>Requests a second</source>
        <translation>Anfragen pro Sekunde</translation>
    </message>
    <message>
        <source>computing…</source>
        <translation>wird berechnet…</translation>
    </message>
    <message>
        <source>These GPUs need no fabric, so there are none to compare.</source>
        <translation>Diese GPUs brauchen keine Fabric, also gibt es keine zu vergleichen.</translation>
    </message>
</context>
<context>
    <name>planner::SweepView</name>
    <message>
        <source>The batch grows with the GPUs</source>
        <translation>Batch wächst mit den GPUs</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Variation</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Figure to plot</source>
        <translation>Gezeigte Kennzahl</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>against</source>
        <translation>nach</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Gestoppt</translation>
    </message>
    <message>
        <source>Generated fabrics with the job of %1.</source>
        <translation>Erzeugte Fabrics mit dem Job von %1.</translation>
    </message>
    <message>
        <source>All else as in %1.</source>
        <translation>Sonst alles wie in %1.</translation>
    </message>
    <message>
        <source>%1 by %2</source>
        <translation>%1 nach %2</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Simulating…</source>
        <translation>Simulation…</translation>
    </message>
    <message>
        <source>Batch of %1</source>
        <translation>Batch von %1</translation>
    </message>
    <message>
        <source>Setting to vary</source>
        <translation>Zu variierende Einstellung</translation>
    </message>
</context>
<context>
    <name>planner::TelemetryView</name>
    <message>
        <source>Queue</source>
        <translation>Warteschlange</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Last</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>Zähler</translation>
    </message>
    <message>
        <source>Packets, one way</source>
        <translation>Pakete, eine Richtung</translation>
    </message>
    <message>
        <source>Messages, until acknowledged</source>
        <translation>Nachrichten, bis bestätigt</translation>
    </message>
    <message>
        <source>Totals</source>
        <translation>Summen</translation>
    </message>
    <message>
        <source>Fabric</source>
        <translation>Fabric</translation>
    </message>
    <message>
        <source>Packet p50</source>
        <translation>Paket p50</translation>
    </message>
    <message>
        <source>p99</source>
        <translation>p99</translation>
    </message>
    <message>
        <source>p99.9</source>
        <translation>p99,9</translation>
    </message>
    <message>
        <source>Message p50</source>
        <translation>Nachricht p50</translation>
    </message>
    <message>
        <source>Pauses</source>
        <translation>Pausen</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Markiert</translation>
    </message>
    <message>
        <source>Trims</source>
        <translation>Gekürzt</translation>
    </message>
    <message>
        <source>Drops</source>
        <translation>Verworfen</translation>
    </message>
    <message>
        <source>Resent</source>
        <translation>Wiederholt</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Port</translation>
    </message>
    <message>
        <source>The busiest ports. A click on any link chooses its port.</source>
        <translation>Die Ports mit der höchsten Last. Ein Klick auf einen Link wählt dessen Port.</translation>
    </message>
    <message>
        <source>One port</source>
        <translation>Ein Port</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>Latenz</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
</context>
<context>
    <name>planner::TenderController</name>
    <message>
        <source>Add quotes</source>
        <translation>Angebote hinzufügen</translation>
    </message>
    <message>
        <source>Remove quote</source>
        <translation>Angebot entfernen</translation>
    </message>
</context>
<context>
    <name>planner::TestPane</name>
    <message>
        <source>A remark for the record, which the supplier also reads</source>
        <translation>Eine Anmerkung fürs Protokoll, die auch der Lieferant liest</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>How to run it</source>
        <translation>Durchführung</translation>
    </message>
    <message>
        <source>Copied the commands.</source>
        <translation>Befehle kopiert.</translation>
    </message>
    <message>
        <source>No entry</source>
        <translation>Kein Eintrag</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Bestanden</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Nicht bestanden</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>Anmerkung</translation>
    </message>
    <message>
        <source>Witness</source>
        <translation>Zeuge</translation>
    </message>
    <message>
        <source>These runs are no test of this design&apos;s plan, and count for nothing.</source>
        <translation>Diese Läufe gehören zu keinem Test im Plan dieses Entwurfs und zählen nicht.</translation>
    </message>
    <message>
        <source>Passes if: %1</source>
        <translation>Bestanden, wenn: %1</translation>
    </message>
    <message>
        <source>Other runs</source>
        <translation>Andere Läufe</translation>
    </message>
</context>
<context>
    <name>planner::Text</name>
    <message>
        <source>It ran in both directions, so half of the printed figure counts.</source>
        <translation>Der Lauf ging in beide Richtungen, daher zählt die Hälfte des ausgegebenen Werts.</translation>
    </message>
    <message>
        <source>%1 is more than an adapter of this design carries. It may be a loopback, or the sum of two directions.</source>
        <translation>%1 ist mehr, als ein Adapter dieses Entwurfs überträgt. Es kann ein Loopback oder die Summe beider Richtungen sein.</translation>
    </message>
    <message>
        <source>%1 reaches the limit of %2.</source>
        <translation>%1 erreicht den Grenzwert von %2.</translation>
    </message>
    <message>
        <source>It is under 95% of line rate, which is worth looking into.</source>
        <translation>Der Wert liegt unter 95&#xa0;% der Leitungsrate. Dem sollten Sie nachgehen.</translation>
    </message>
    <message>
        <source>Messages of %1 do not fill a link. Run it with larger ones.</source>
        <translation>Nachrichten von %1 lasten einen Link nicht aus. Wiederholen Sie den Lauf mit größeren.</translation>
    </message>
    <message>
        <source>%1 is under the limit of %2.</source>
        <translation>%1 liegt unter dem Grenzwert von %2.</translation>
    </message>
    <message>
        <source>Messages of %1 take more than the path&apos;s latency. Run it with 8 bytes.</source>
        <translation>Nachrichten von %1 brauchen länger als die Latenz des Pfads. Wiederholen Sie den Lauf mit 8 Byte.</translation>
    </message>
    <message>
        <source>The median of %1 is over the limit of %2.</source>
        <translation>Der Median von %1 liegt über dem Grenzwert von %2.</translation>
    </message>
    <message>
        <source>The 99th percentile of %1 is over twice the median of %2.</source>
        <translation>Das 99. Perzentil von %1 ist mehr als doppelt so hoch wie der Median von %2.</translation>
    </message>
    <message>
        <source>The log has no 99th percentile. Run it for a count (-n), not for a time (-D).</source>
        <translation>Das Log enthält kein 99. Perzentil. Starten Sie den Lauf mit einer Anzahl (-n) statt mit einer Dauer (-D).</translation>
    </message>
    <message>
        <source>The median of %1 is within the limit of %2, and the 99th percentile is %3.</source>
        <translation>Der Median von %1 hält den Grenzwert von %2 ein, und das 99. Perzentil beträgt %3.</translation>
    </message>
    <message>
        <source>This design has no fabric.</source>
        <translation>Dieser Entwurf hat keine Fabric.</translation>
    </message>
    <message>
        <source>It measures RDMA, and this design runs on TCP.</source>
        <translation>Der Lauf misst RDMA, dieser Entwurf nutzt aber TCP.</translation>
    </message>
    <message>
        <source>It measures TCP, and this design runs on RDMA.</source>
        <translation>Der Lauf misst TCP, dieser Entwurf nutzt aber RDMA.</translation>
    </message>
    <message>
        <source>A read times the way there and back. The plan asks for ib_write_lat.</source>
        <translation>Ein Lesezugriff misst Hin- und Rückweg. Der Plan verlangt ib_write_lat.</translation>
    </message>
    <message>
        <source>It computed wrong values.</source>
        <translation>Der Lauf hat falsche Werte berechnet.</translation>
    </message>
    <message>
        <source>The log is cut short: it ends before any result.</source>
        <translation>Das Log ist unvollständig: Es endet vor dem ersten Ergebnis.</translation>
    </message>
    <message>
        <source>The log is cut short: its closing lines are missing.</source>
        <translation>Das Log ist unvollständig: Die Schlusszeilen fehlen.</translation>
    </message>
    <message>
        <source>Every test has passed</source>
        <translation>Alle Tests sind bestanden</translation>
    </message>
    <message>
        <source>Not accepted</source>
        <translation>Nicht abgenommen</translation>
    </message>
    <message>
        <source>Not accepted yet</source>
        <translation>Noch nicht abgenommen</translation>
    </message>
    <message>
        <source>It is kept with a test that the witness judges.</source>
        <translation>Der Lauf ist bei einem Test abgelegt, den der Zeuge beurteilt.</translation>
    </message>
    <message>
        <source>Its log is assigned to test %1, which this run cannot be of.</source>
        <translation>Das Log ist Test %1 zugeordnet, zu dem dieser Lauf nicht gehören kann.</translation>
    </message>
    <message>
        <source>The log lists no ranks, and its rounded figures give their number only roughly.</source>
        <translation>Das Log listet keine Ranks auf, und aus den gerundeten Werten ergibt sich ihre Zahl nur ungefähr.</translation>
    </message>
    <message>
        <source>It ran on one GPU, so nothing was sent.</source>
        <translation>Der Lauf nutzte nur eine GPU, also wurde nichts gesendet.</translation>
    </message>
    <message>
        <source>The log does not show how many GPUs took part.</source>
        <translation>Das Log zeigt nicht, wie viele GPUs beteiligt waren.</translation>
    </message>
    <message>
        <source>The GPUs were split into %1 groups, which the plan has no limit for.</source>
        <translation>Die GPUs waren in %1 Gruppen aufgeteilt. Dafür hat der Plan keinen Grenzwert.</translation>
    </message>
    <message>
        <source>It ran on %1 GPUs, but this design joins only %2.</source>
        <translation>Der Lauf nutzte %1 GPUs, dieser Entwurf verbindet aber nur %2.</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 bei %2</translation>
    </message>
    <message>
        <source>It stops at %1, before the bandwidth levels off. Run it up to %2.</source>
        <translation>Der Lauf endet bei %1, bevor die Bandbreite abflacht. Wiederholen Sie ihn bis %2.</translation>
    </message>
    <message>
        <source>%1 is under half of the %2 predicted at that size.</source>
        <translation>%1 liegt unter der Hälfte der für diese Größe vorhergesagten %2.</translation>
    </message>
    <message>
        <source>%1 is under %2, but the run is not quite the plan&apos;s. Run it as the plan says.</source>
        <translation>%1 liegt unter %2, doch der Lauf entspricht nicht ganz dem Plan. Wiederholen Sie ihn nach Plan.</translation>
    </message>
    <message>
        <source>The limit of %1 at %2 is lowered as the predicted curve falls.</source>
        <translation>Der Grenzwert von %1 bei %2 wird entsprechend der vorhergesagten Kurve gesenkt.</translation>
    </message>
    <message>
        <source>The log says that the traffic went over sockets, and not over RDMA.</source>
        <translation>Laut Log lief der Verkehr über Sockets statt über RDMA.</translation>
    </message>
    <message>
        <source>It covers only %1 of the %2 GPUs.</source>
        <translation>Der Lauf umfasst nur %1 der %2 GPUs.</translation>
    </message>
    <message>
        <source>This was no ring: other algorithms send less over the fabric, and can exceed its line rate. The record needs a run with NCCL_ALGO=Ring.</source>
        <translation>Das war kein Ring: Andere Algorithmen senden weniger über die Fabric und können deren Leitungsrate übertreffen. Das Abnahmeprotokoll braucht einen Lauf mit NCCL_ALGO=Ring.</translation>
    </message>
    <message>
        <source>It is judged like the all-reduce, which the record still needs.</source>
        <translation>Der Lauf wird wie der All-Reduce beurteilt, den das Abnahmeprotokoll weiterhin braucht.</translation>
    </message>
    <message>
        <source>If a ring was forced for this run, assign its log to test 6.</source>
        <translation>Wurde für diesen Lauf ein Ring erzwungen, ordnen Sie sein Log Test 6 zu.</translation>
    </message>
    <message>
        <source>The log names the GPU %1, and the design has %2.</source>
        <translation>Das Log nennt die GPU %1, der Entwurf hat aber %2.</translation>
    </message>
    <message>
        <source>%1 sizes take over three times as long as the next larger one. Look for resends or pauses.</source>
        <translation>%1 Größen dauern mehr als dreimal so lange wie die nächstgrößere. Suchen Sie nach Sendewiederholungen oder Pausen.</translation>
    </message>
    <message>
        <source>The plan has no limit for this collective.</source>
        <translation>Der Plan hat keinen Grenzwert für dieses Kollektiv.</translation>
    </message>
    <message>
        <source>The log does not tell a slow all-gather from a sound all-to-all. Assign it to test 6 or 8.</source>
        <translation>Im Log ist ein langsamer All-Gather nicht von einem einwandfreien All-to-All zu unterscheiden. Ordnen Sie es Test 6 oder 8 zu.</translation>
    </message>
    <message>
        <source>The log says so, and the numbers fit.</source>
        <translation>Das steht so im Log, und die Zahlen passen.</translation>
    </message>
    <message>
        <source>The log says so, though the numbers fit only roughly.</source>
        <translation>Das steht so im Log, doch die Zahlen passen nur ungefähr.</translation>
    </message>
    <message>
        <source>The log says otherwise.</source>
        <translation>Das Log spricht dagegen.</translation>
    </message>
    <message>
        <source>It would hardly slow this test.</source>
        <translation>Das würde diesen Test kaum bremsen.</translation>
    </message>
    <message>
        <source>It gives other figures.</source>
        <translation>Das ergäbe andere Werte.</translation>
    </message>
    <message>
        <source>Most runs are short, wherever they ran.</source>
        <translation>Die meisten Läufe sind zu langsam, egal wo sie liefen.</translation>
    </message>
    <message>
        <source>Test %1 could not have reached %2.</source>
        <translation>Test %1 hätte %2 nicht erreichen können.</translation>
    </message>
    <message>
        <source>The log names a bond, and the numbers fit.</source>
        <translation>Das Log nennt einen Bond, und die Zahlen passen.</translation>
    </message>
    <message>
        <source>The numbers fit.</source>
        <translation>Die Zahlen passen.</translation>
    </message>
    <message>
        <source>Likeliest: %1 (%2). %3</source>
        <translation>Am wahrscheinlichsten: %1 (%2). %3</translation>
    </message>
    <message>
        <source>The log names several causes: %1.</source>
        <translation>Das Log nennt mehrere Ursachen: %1.</translation>
    </message>
    <message>
        <source>These logs cannot tell several causes apart: %1.</source>
        <translation>Mehrere Ursachen sind anhand dieser Logs nicht zu unterscheiden: %1.</translation>
    </message>
    <message>
        <source>; </source>
        <translation>; </translation>
    </message>
    <message>
        <source>In the log</source>
        <translation>Laut Log</translation>
    </message>
    <message>
        <source>Fits</source>
        <translation>Passt</translation>
    </message>
    <message>
        <source>Does not fit</source>
        <translation>Passt nicht</translation>
    </message>
    <message>
        <source>Ruled out</source>
        <translation>Ausgeschlossen</translation>
    </message>
    <message>
        <source>Suspects are simulated for up to %1 GPUs. Judge one pod&apos;s logs against a design of its size.</source>
        <translation>Mögliche Ursachen werden für bis zu %1 GPUs simuliert. Beurteilen Sie die Logs eines Pods anhand eines Entwurfs seiner Größe.</translation>
    </message>
    <message>
        <source>The limit is %1 logs, of %2 together. Join small logs into one file, or run with fewer debug lines.</source>
        <translation>Möglich sind höchstens %1 Logs mit zusammen %2. Fassen Sie kleine Logs in einer Datei zusammen oder lassen Sie weniger Debug-Zeilen ausgeben.</translation>
    </message>
    <message>
        <source>The folder %1 holds no files.</source>
        <translation>Der Ordner %1 enthält keine Dateien.</translation>
    </message>
    <message>
        <source>%1 is an archive. Unpack it, and add the logs in it.</source>
        <translation>%1 ist ein Archiv. Entpacken Sie es und fügen Sie die Logs daraus hinzu.</translation>
    </message>
    <message>
        <source>%1 is not a text file. Add the output as the test printed it.</source>
        <translation>%1 ist keine Textdatei. Fügen Sie die Ausgabe des Tests unverändert hinzu.</translation>
    </message>
    <message>
        <source>A remark has at most %1 characters.</source>
        <translation>Eine Bemerkung hat höchstens %1 Zeichen.</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Bestanden</translation>
    </message>
    <message>
        <source>Fail</source>
        <translation>Nicht bestanden</translation>
    </message>
    <message>
        <source>Not shown</source>
        <translation>Nicht belegt</translation>
    </message>
    <message>
        <source>≤ %1</source>
        <translation>≤ %1</translation>
    </message>
    <message>
        <source>≥ %1</source>
        <translation>≥ %1</translation>
    </message>
    <message>
        <source>One adapter</source>
        <translation>Ein Adapter</translation>
    </message>
    <message>
        <source>One GPU</source>
        <translation>Eine GPU</translation>
    </message>
    <message>
        <source>%1 GPUs</source>
        <translation>%1 GPUs</translation>
    </message>
    <message>
        <source>All-reduce</source>
        <translation>All-Reduce</translation>
    </message>
    <message>
        <source>All-gather</source>
        <translation>All-Gather</translation>
    </message>
    <message>
        <source>Reduce-scatter</source>
        <translation>Reduce-Scatter</translation>
    </message>
    <message>
        <source>All-to-all</source>
        <translation>All-to-All</translation>
    </message>
    <message>
        <source>Point-to-point</source>
        <translation>Punkt-zu-Punkt</translation>
    </message>
    <message>
        <source>Broadcast</source>
        <translation>Broadcast</translation>
    </message>
    <message>
        <source>Reduce</source>
        <translation>Reduce</translation>
    </message>
    <message>
        <source>Gather</source>
        <translation>Gather</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>Scatter</translation>
    </message>
    <message>
        <source>Hypercube</source>
        <translation>Hypercube</translation>
    </message>
    <message>
        <source>Collective</source>
        <translation>Kollektiv</translation>
    </message>
    <message>
        <source>RDMA bandwidth</source>
        <translation>RDMA-Bandbreite</translation>
    </message>
    <message>
        <source>TCP bandwidth</source>
        <translation>TCP-Bandbreite</translation>
    </message>
    <message>
        <source>RDMA latency</source>
        <translation>RDMA-Latenz</translation>
    </message>
    <message>
        <source>RDMA round trip</source>
        <translation>RDMA-Umlaufzeit</translation>
    </message>
    <message>
        <source>%1 µs</source>
        <translation>%1 µs</translation>
    </message>
    <message>
        <source>On the partner, and then on the sender</source>
        <translation>Auf dem Partner, dann auf dem Sender</translation>
    </message>
    <message>
        <source>Bus bandwidth (busbw) at %1</source>
        <translation>Die Busbandbreite (busbw) bei %1</translation>
    </message>
    <message>
        <source>all %1 adapters</source>
        <translation>alle %1 Adapter</translation>
    </message>
    <message>
        <source>all %1 ports, %2 to an adapter</source>
        <translation>alle %1 Ports, %2 je Adapter</translation>
    </message>
    <message>
        <source>Each server by itself, %1 in all.</source>
        <translation>Jeder Server einzeln, insgesamt %1.</translation>
    </message>
    <message>
        <source>The diagnostic finds no failure. %1 is at least %2 and within 5% of the median of all, with no wrong values.</source>
        <translation>Die Diagnose findet keinen Fehler. %1 beträgt mindestens %2 und weicht höchstens 5&#xa0;% vom Median aller ab, ohne falsche Werte.</translation>
    </message>
    <message>
        <source>Each averages at least %1, which is %2 of %3.</source>
        <translation>Jeder erreicht im Mittel mindestens %1, also %2 von %3.</translation>
    </message>
    <message>
        <source>Look into any below %1: Azure&apos;s health checks ask for 95% of line rate.</source>
        <translation>Gehen Sie jedem Wert unter %1 nach: Die Health Checks von Azure verlangen 95&#xa0;% der Leitungsrate.</translation>
    </message>
    <message>
        <source>The median is at most %1 within a leaf and %2 across leaves, one way.</source>
        <translation>Der Median für die einfache Strecke beträgt höchstens %1 innerhalb eines Leafs und %2 zwischen Leaves.</translation>
    </message>
    <message>
        <source>The median is at most %1, one way.</source>
        <translation>Der Median für die einfache Strecke beträgt höchstens %1.</translation>
    </message>
    <message>
        <source>On an idle fabric: two adapters on one leaf, and two that are farthest apart.</source>
        <translation>In einer Fabric ohne Last: zwei Adapter am selben Leaf und die zwei am weitesten voneinander entfernten.</translation>
    </message>
    <message>
        <source>Two adapters, on an idle fabric.</source>
        <translation>Zwei Adapter in einer Fabric ohne Last.</translation>
    </message>
    <message>
        <source>%1 The 99th percentile is at most twice the median.</source>
        <translation>%1 Das 99. Perzentil ist höchstens doppelt so hoch wie der Median.</translation>
    </message>
    <message>
        <source>Where the bid states a lower latency, ask for that plus 20%.</source>
        <translation>Nennt das Angebot eine niedrigere Latenz, verlangen Sie diese plus 20&#xa0;%.</translation>
    </message>
    <message>
        <source>Three runs on all %1 GPUs.</source>
        <translation>Drei Läufe auf allen %1 GPUs.</translation>
    </message>
    <message>
        <source>%1 is at least %2 in every run on all GPUs, which is %3 of %4.</source>
        <translation>%1 beträgt in jedem Lauf auf allen GPUs mindestens %2, also %3 von %4.</translation>
    </message>
    <message>
        <source>One on each pair of racks.</source>
        <translation>Einer auf jedem Rack-Paar.</translation>
    </message>
    <message>
        <source>One on each pair of servers.</source>
        <translation>Einer auf jedem Serverpaar.</translation>
    </message>
    <message>
        <source>Each pair reaches %1.</source>
        <translation>Jedes Paar erreicht %1.</translation>
    </message>
    <message>
        <source>One on each group of %1 that share their leaves.</source>
        <translation>Einer auf jeder %1er-Gruppe mit gemeinsamen Leaves.</translation>
    </message>
    <message>
        <source>Each leaf group reaches %1.</source>
        <translation>Jede Leaf-Gruppe erreicht %1.</translation>
    </message>
    <message>
        <source>No value is wrong.</source>
        <translation>Kein Wert ist falsch.</translation>
    </message>
    <message>
        <source>Read the last row, and not algbw or the closing average. Together AI looks for about 92% of line rate.</source>
        <translation>Maßgeblich ist die letzte Zeile, nicht algbw oder der Mittelwert am Ende. Together AI erwartet etwa 92&#xa0;% der Leitungsrate.</translation>
    </message>
    <message>
        <source>All %1 GPUs.</source>
        <translation>Alle %1 GPUs.</translation>
    </message>
    <message>
        <source>Where the switches do not reduce, the library falls back to a ring without an error.</source>
        <translation>Reduzieren die Switches nicht, weicht die Bibliothek ohne Fehlermeldung auf einen Ring aus.</translation>
    </message>
    <message>
        <source>Across leaves, on %1 at once, each with %2 streams to a partner on another leaf.</source>
        <translation>Zwischen Leaves, %1 zugleich, jeder mit %2 Streams zu einem Partner an einem anderen Leaf.</translation>
    </message>
    <message>
        <source>They average at least %1, and the slowest reaches %2.</source>
        <translation>Sie erreichen im Mittel mindestens %1, der langsamste erreicht %2.</translation>
    </message>
    <message>
        <source>A ring can stay within the leaves, and pass with failed spines. This test finds them.</source>
        <translation>Ein Ring kann innerhalb der Leaves bleiben und trotz ausgefallener Spines bestehen. Dieser Test findet sie.</translation>
    </message>
    <message>
        <source>Where the rails meet, again with -x NCCL_PXN_DISABLE=1</source>
        <translation>Wo die Rails verbunden sind, noch einmal mit -x NCCL_PXN_DISABLE=1</translation>
    </message>
    <message>
        <source>No run on all %1 GPUs has passed.</source>
        <translation>Kein Lauf auf allen %1 GPUs hat bestanden.</translation>
    </message>
    <message>
        <source>Ring runs on all GPUs: %1 of %2.</source>
        <translation>Ring-Läufe auf allen GPUs: %1 von %2.</translation>
    </message>
    <message>
        <source>Pairs: %1 of %2.</source>
        <translation>Paare: %1 von %2.</translation>
    </message>
    <message>
        <source>Leaf groups: %1 of %2.</source>
        <translation>Leaf-Gruppen: %1 von %2.</translation>
    </message>
    <message>
        <source>No run has passed.</source>
        <translation>Kein Lauf hat bestanden.</translation>
    </message>
    <message>
        <source>It needs a run across leaves, and one of at most %1 within a leaf.</source>
        <translation>Nötig sind ein Lauf zwischen Leaves und einer mit höchstens %1 innerhalb eines Leafs.</translation>
    </message>
    <message>
        <source>Racks shown: %1 of %2.</source>
        <translation>Nachgewiesene Racks: %1 von %2.</translation>
    </message>
    <message>
        <source>Servers shown: %1 of %2.</source>
        <translation>Nachgewiesene Server: %1 von %2.</translation>
    </message>
    <message>
        <source>Adapter ports shown: %1 of %2.</source>
        <translation>Nachgewiesene Adapter-Ports: %1 von %2.</translation>
    </message>
    <message>
        <source>No log yet.</source>
        <translation>Noch kein Log.</translation>
    </message>
    <message>
        <source>Runs that fail: %1 of %2. The worst: %3</source>
        <translation>Nicht bestandene Läufe: %1 von %2. Der schlechteste: %3</translation>
    </message>
    <message>
        <source>A run is cut short. Run it again, and replace its log.</source>
        <translation>Ein Lauf ist unvollständig. Wiederholen Sie ihn und ersetzen Sie sein Log.</translation>
    </message>
    <message>
        <source>%1 runs pass. The worst: %2</source>
        <translation>%1 Läufe haben bestanden. Der schlechteste: %2</translation>
    </message>
    <message>
        <source>The mean of %1 is under the limit of %2.</source>
        <translation>Der Mittelwert von %1 liegt unter dem Grenzwert von %2.</translation>
    </message>
    <message>
        <source>The mean of %1 reaches the limit of %2. %3</source>
        <translation>Der Mittelwert von %1 erreicht den Grenzwert von %2. %3</translation>
    </message>
    <message>
        <source>No entry by the witness yet.</source>
        <translation>Noch kein Eintrag des Zeugen.</translation>
    </message>
    <message>
        <source>Passed, by the witness&apos;s entry.</source>
        <translation>Bestanden, laut Eintrag des Zeugen.</translation>
    </message>
    <message>
        <source>Failed, by the witness&apos;s entry.</source>
        <translation>Nicht bestanden, laut Eintrag des Zeugen.</translation>
    </message>
    <message>
        <source>%1 is more than 5% under the median of %2.</source>
        <translation>%1 liegt mehr als 5&#xa0;% unter dem Median von %2.</translation>
    </message>
    <message>
        <source>%1 The diagnostic: %2</source>
        <translation>%1 Die Diagnose: %2</translation>
    </message>
    <message>
        <source>half speed</source>
        <translation>halbe Geschwindigkeit</translation>
    </message>
    <message>
        <source>1/%1 of the speed</source>
        <translation>1/%1 der Geschwindigkeit</translation>
    </message>
    <message>
        <source>one connection on one interface</source>
        <translation>eine Verbindung auf einer Schnittstelle</translation>
    </message>
    <message>
        <source>several connections on one interface</source>
        <translation>mehrere Verbindungen auf einer Schnittstelle</translation>
    </message>
    <message>
        <source>on %1 interfaces</source>
        <translation>auf %1 Schnittstellen</translation>
    </message>
    <message>
        <source>over a side network of %1</source>
        <translation>über ein Nebennetz mit %1</translation>
    </message>
    <message>
        <source>a PCIe switch for each GPU</source>
        <translation>ein PCIe-Switch je GPU</translation>
    </message>
    <message>
        <source>a PCIe switch for two GPUs</source>
        <translation>ein PCIe-Switch für zwei GPUs</translation>
    </message>
    <message>
        <source>the GPUs add up instead</source>
        <translation>stattdessen addieren die GPUs</translation>
    </message>
    <message>
        <source>one of two ports in use</source>
        <translation>einer von zwei Ports genutzt</translation>
    </message>
    <message>
        <source>one at %1</source>
        <translation>einer: %1</translation>
    </message>
    <message>
        <source>all at %1</source>
        <translation>alle: %1</translation>
    </message>
    <message>
        <source>%1 of %2 in use</source>
        <translation>%1 von %2 genutzt</translation>
    </message>
    <message>
        <source>%1, hosts out of order</source>
        <translation>%1, Hosts ungeordnet</translation>
    </message>
    <message>
        <source>one hashed path each</source>
        <translation>je ein Pfad per Hash</translation>
    </message>
    <message>
        <source>%1 beyond the design</source>
        <translation>%1 über den Entwurf hinaus</translation>
    </message>
    <message>
        <source>Sockets in place of RDMA</source>
        <translation>Sockets statt RDMA</translation>
    </message>
    <message>
        <source>Switch reduction not in use</source>
        <translation>Switch-Reduktion ungenutzt</translation>
    </message>
    <message>
        <source>A slow link</source>
        <translation>Ein langsamer Link</translation>
    </message>
    <message>
        <source>Slow servers</source>
        <translation>Langsame Server</translation>
    </message>
    <message>
        <source>Adapters unused</source>
        <translation>Ungenutzte Adapter</translation>
    </message>
    <message>
        <source>A bond on one queue pair</source>
        <translation>Ein Bond mit nur einem Queue-Pair</translation>
    </message>
    <message>
        <source>Hash collisions</source>
        <translation>Hash-Kollisionen</translation>
    </message>
    <message>
        <source>Hidden oversubscription</source>
        <translation>Versteckte Überbuchung</translation>
    </message>
    <message>
        <source>Run with NCCL_DEBUG=INFO and look for NET/Socket. If it is there, check that the job can open the RDMA devices, and that NCCL_IB_DISABLE is not set.</source>
        <translation>Starten Sie mit NCCL_DEBUG=INFO und suchen Sie nach NET/Socket. Kommt es vor, prüfen Sie, ob der Job die RDMA-Geräte öffnen kann. NCCL_IB_DISABLE darf nicht gesetzt sein.</translation>
    </message>
    <message>
        <source>Check that the SHARP plug-in loads, that its manager runs, and that NCCL_COLLNET_ENABLE=1 is set.</source>
        <translation>Prüfen Sie, ob das SHARP-Plug-in geladen wird, sein Manager läuft und NCCL_COLLNET_ENABLE=1 gesetzt ist.</translation>
    </message>
    <message>
        <source>Run test 4 on every adapter, and check the slow one&apos;s cable, link width and PCIe width.</source>
        <translation>Führen Sie Test 4 auf jedem Adapter aus und prüfen Sie beim langsamen Adapter Kabel, Linkbreite und PCIe-Breite.</translation>
    </message>
    <message>
        <source>Run the all-reduce on pairs to see whether one server lags or all do. Check their port and PCIe speeds.</source>
        <translation>Führen Sie den All-Reduce auf Paaren aus, um zu sehen, ob ein Server langsam ist oder alle. Prüfen Sie deren Port- und PCIe-Geschwindigkeiten.</translation>
    </message>
    <message>
        <source>Run with NCCL_DEBUG=INFO and count the adapters after “NET/IB : Using”. Check NCCL_IB_HCA.</source>
        <translation>Starten Sie mit NCCL_DEBUG=INFO und zählen Sie die Adapter nach „NET/IB : Using“. Prüfen Sie NCCL_IB_HCA.</translation>
    </message>
    <message>
        <source>Run again with NCCL_IB_QPS_PER_CONNECTION=4, and see whether both ports of a bond count traffic.</source>
        <translation>Wiederholen Sie den Lauf mit NCCL_IB_QPS_PER_CONNECTION=4 und prüfen Sie, ob beide Ports eines Bonds Verkehr zählen.</translation>
    </message>
    <message>
        <source>Check that the switches balance as agreed, and run again with more queue pairs. Uplinks with very unequal counters confirm it.</source>
        <translation>Prüfen Sie, ob die Switches die Last wie vereinbart verteilen, und wiederholen Sie den Lauf mit mehr Queue-Pairs. Sehr ungleiche Zähler an den Uplinks bestätigen den Verdacht.</translation>
    </message>
    <message>
        <source>Run test 7, and count each leaf&apos;s working uplinks and the spines against the cable plan.</source>
        <translation>Führen Sie Test 7 aus und vergleichen Sie die Zahl der aktiven Uplinks jedes Leafs und der Spines mit dem Kabelplan.</translation>
    </message>
    <message>
        <source>Its simulation rests on one published run.</source>
        <translation>Die Simulation dazu beruht auf einem einzigen veröffentlichten Lauf.</translation>
    </message>
    <message>
        <source>No measurement checks its simulation.</source>
        <translation>Keine Messung überprüft die Simulation dazu.</translation>
    </message>
    <message>
        <source>A test plan needs a finished drawing, in which every server reaches the others.</source>
        <translation>Ein Testplan braucht eine fertige Zeichnung, in der jeder Server die anderen erreicht.</translation>
    </message>
    <message>
        <source>%1 GPUs in %2 × %3 or equivalent</source>
        <translation>%1 GPUs in %2 × %3 oder gleichwertig</translation>
    </message>
    <message>
        <source>%1, with adapters of %2</source>
        <translation>%1, mit Adaptern zu %2</translation>
    </message>
    <message>
        <source>Inventory and settings</source>
        <translation>Inventar und Einstellungen</translation>
    </message>
    <message>
        <source>Wiring and link quality</source>
        <translation>Verkabelung und Linkqualität</translation>
    </message>
    <message>
        <source>Server health</source>
        <translation>Serverzustand</translation>
    </message>
    <message>
        <source>Adapter bandwidth</source>
        <translation>Adapterbandbreite</translation>
    </message>
    <message>
        <source>Idle latency</source>
        <translation>Latenz ohne Last</translation>
    </message>
    <message>
        <source>Reduction in switches</source>
        <translation>Reduktion in Switches</translation>
    </message>
    <message>
        <source>Spine capacity</source>
        <translation>Spine-Kapazität</translation>
    </message>
    <message>
        <source>Congestion and isolation</source>
        <translation>Stau und Isolation</translation>
    </message>
    <message>
        <source>Failure drill</source>
        <translation>Ausfallübung</translation>
    </message>
    <message>
        <source>Soak</source>
        <translation>Dauertest</translation>
    </message>
    <message>
        <source>Real work</source>
        <translation>Praxistest</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>expected a test&apos;s number or one of %1, found %2.</source>
        <translation>Möglich sind die Nummer eines Tests oder %1, nicht aber %2.</translation>
    </message>
    <message>
        <source>Proposed</source>
        <translation>Vorschlag</translation>
    </message>
    <message>
        <source>Published practice</source>
        <translation>Veröffentlichte Praxis</translation>
    </message>
    <message>
        <source>Proposed, from this design&apos;s simulation</source>
        <translation>Vorschlag aus der Simulation dieses Entwurfs</translation>
    </message>
    <message>
        <source>Every device.</source>
        <translation>Jedes Gerät.</translation>
    </message>
    <message>
        <source>Every part matches the order. Each kind of device has one firmware version, and every PCIe link has its full width and speed.</source>
        <translation>Jedes Teil entspricht der Bestellung. Jede Geräteart hat eine einheitliche Firmware-Version, und jeder PCIe-Link hat volle Breite und Geschwindigkeit.</translation>
    </message>
    <message>
        <source>Every server and switch. Compare the switches&apos; saved configurations with each other.</source>
        <translation>Jeder Server und jeder Switch. Vergleichen Sie die gespeicherten Konfigurationen der Switches miteinander.</translation>
    </message>
    <message>
        <source>PFC, ECN and MTU are the same everywhere, and as agreed in writing.</source>
        <translation>PFC, ECN und MTU sind überall gleich und wie schriftlich vereinbart.</translation>
    </message>
    <message>
        <source>Routing, congestion and MTU settings are the same everywhere, and as agreed in writing.</source>
        <translation>Die Einstellungen für Routing, Staukontrolle und MTU sind überall gleich und wie schriftlich vereinbart.</translation>
    </message>
    <message>
        <source>All %1 links, with the neighbours and error counters that the fabric&apos;s own tools report.</source>
        <translation>Alle %1 Links, mit den Nachbarn und Fehlerzählern, die die Werkzeuge der Fabric melden.</translation>
    </message>
    <message>
        <source>Every link matches the cable plan, at its full speed and width. Its error rate is within the maker&apos;s limit.</source>
        <translation>Jeder Link entspricht dem Kabelplan, bei voller Geschwindigkeit und Breite. Seine Fehlerrate hält den Grenzwert des Herstellers ein.</translation>
    </message>
    <message>
        <source>No packet of a lossless class is dropped, and no port stays blocked.</source>
        <translation>Kein Paket einer verlustfreien Klasse wird verworfen, und kein Port bleibt blockiert.</translation>
    </message>
    <message>
        <source>No packet of the lossless class is dropped, and no port stays paused once the senders stop.</source>
        <translation>Kein Paket der verlustfreien Klasse wird verworfen, und kein Port bleibt pausiert, wenn die Sender aufhören.</translation>
    </message>
    <message>
        <source>No connection breaks off.</source>
        <translation>Keine Verbindung bricht ab.</translation>
    </message>
    <message>
        <source>Each leaf group. Many adapters send to one, while test 6 runs on other servers. Read the switches&apos; counters before and after.</source>
        <translation>Jede Leaf-Gruppe. Viele Adapter senden an einen, während Test 6 auf anderen Servern läuft. Lesen Sie die Zähler der Switches vorher und nachher aus.</translation>
    </message>
    <message>
        <source>%1 The all-reduce beside it loses at most 10%.</source>
        <translation>%1 Der gleichzeitige All-Reduce verliert höchstens 10&#xa0;%.</translation>
    </message>
    <message>
        <source>pull a link</source>
        <translation>einen Link trennen</translation>
    </message>
    <message>
        <source>stop a spine</source>
        <translation>einen Spine stoppen</translation>
    </message>
    <message>
        <source>stop any fabric manager</source>
        <translation>einen Fabric-Manager stoppen (falls vorhanden)</translation>
    </message>
    <message>
        <source>swap a switch for a spare</source>
        <translation>einen Switch gegen ein Ersatzgerät tauschen</translation>
    </message>
    <message>
        <source>switch a server off</source>
        <translation>einen Server ausschalten</translation>
    </message>
    <message>
        <source>Under load, one at a time: %1.</source>
        <translation>Unter Last, jeweils einzeln: %1.</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>Each raises an alarm within 60 s, and costs no more than was agreed. The service is whole again within 30 minutes, and at full speed after the repair.</source>
        <translation>Jeder Eingriff löst binnen 60 s einen Alarm aus und beeinträchtigt nicht mehr als vereinbart. Der Dienst ist binnen 30 Minuten wiederhergestellt und läuft nach der Reparatur mit voller Geschwindigkeit.</translation>
    </message>
    <message>
        <source>Each raises an alarm within 60 s, and costs no more than was agreed. The job is back from its checkpoint within 30 minutes, and at full speed after the repair.</source>
        <translation>Jeder Eingriff löst binnen 60 s einen Alarm aus und beeinträchtigt nicht mehr als vereinbart. Der Job läuft binnen 30 Minuten ab seinem Checkpoint weiter, nach der Reparatur mit voller Geschwindigkeit.</translation>
    </message>
    <message>
        <source>Everything, for 72 hours: GPU load and looped collectives in turn. Read all error counters before and after.</source>
        <translation>Alles, 72 Stunden lang: abwechselnd GPU-Last und Kollektive in Schleife. Lesen Sie alle Fehlerzähler vorher und nachher aus.</translation>
    </message>
    <message>
        <source>Two to three days is a usual minimum. Azure&apos;s health checks fail a link that drops twice in 6 hours.</source>
        <translation>Zwei bis drei Tage sind ein übliches Minimum. Bei den Health Checks von Azure fällt ein Link durch, der in 6 Stunden zweimal ausfällt.</translation>
    </message>
    <message>
        <source>Everything, for 24 hours: the buyer&apos;s training job with its checkpoints, and then the storage alone.</source>
        <translation>Alles, 24 Stunden lang: der Trainingsjob des Käufers mit seinen Checkpoints, danach der Speicher allein.</translation>
    </message>
    <message>
        <source>The job reaches 95% of the agreed tokens per second, and 99 in 100 steps are within 10% of the median.</source>
        <translation>Der Job erreicht 95&#xa0;% der vereinbarten Tokens pro Sekunde, und 99 von 100 Schritten weichen höchstens 10&#xa0;% vom Median ab.</translation>
    </message>
    <message>
        <source>Everything, for 24 hours: the buyer&apos;s service at %1 requests per second, and then the storage alone.</source>
        <translation>Alles, 24 Stunden lang: der Dienst des Käufers mit %1 Anfragen pro Sekunde, danach der Speicher allein.</translation>
    </message>
    <message>
        <source>99 in 100 requests get their first token within %1, and each further one within %2.</source>
        <translation>99 von 100 Anfragen erhalten ihr erstes Token binnen %1 und jedes weitere binnen %2.</translation>
    </message>
    <message>
        <source>%1%2</source>
        <comment>a currency&apos;s symbol and an amount</comment>
        <translation>%2&#xa0;%1</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a currency&apos;s code and an amount</comment>
        <translation>%2&#xa0;%1</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>%1 TB</source>
        <translation>%1 TB</translation>
    </message>
    <message>
        <source>%1 GB</source>
        <translation>%1 GB</translation>
    </message>
    <message>
        <source>%1 MB</source>
        <translation>%1 MB</translation>
    </message>
    <message>
        <source>%1 kB</source>
        <translation>%1 kB</translation>
    </message>
    <message>
        <source>%1 B</source>
        <translation>%1 B</translation>
    </message>
    <message>
        <source>%1 Tb/s</source>
        <translation>%1 Tb/s</translation>
    </message>
    <message>
        <source>%1 Gb/s</source>
        <translation>%1 Gb/s</translation>
    </message>
    <message>
        <source>%1 GB/s</source>
        <translation>%1 GB/s</translation>
    </message>
    <message>
        <source>%1B</source>
        <translation>%1&#xa0;Mrd.</translation>
    </message>
    <message>
        <source>%1M</source>
        <translation>%1&#xa0;Mio.</translation>
    </message>
    <message>
        <source>%1k</source>
        <translation>%1&#xa0;Tsd.</translation>
    </message>
    <message>
        <source>%1 MW</source>
        <translation>%1 MW</translation>
    </message>
    <message>
        <source>%1 kW</source>
        <translation>%1 kW</translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation>%1 m</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>%1:1</source>
        <translation>%1:1</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <translation>d. MMMM yyyy</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>%1 trillion</source>
        <translation>%1&#xa0;Bio.</translation>
    </message>
    <message>
        <source>%1 billion</source>
        <translation>%1&#xa0;Mrd.</translation>
    </message>
    <message>
        <source>%1 million</source>
        <translation>%1&#xa0;Mio.</translation>
    </message>
    <message>
        <source>%1 days</source>
        <translation>%1 Tage</translation>
    </message>
    <message>
        <source>%1 hours</source>
        <translation>%1 Stunden</translation>
    </message>
    <message>
        <source>%1 minutes</source>
        <translation>%1 Minuten</translation>
    </message>
    <message>
        <source>%1 KiB</source>
        <translation>%1 KiB</translation>
    </message>
    <message>
        <source>%1 MiB</source>
        <translation>%1 MiB</translation>
    </message>
    <message>
        <source>%1 GiB</source>
        <translation>%1 GiB</translation>
    </message>
    <message>
        <source>Adaptive routing</source>
        <translation>Adaptives Routing</translation>
    </message>
    <message>
        <source>Switches send each packet along whichever path is least busy.</source>
        <translation>Switches senden jedes Paket über den Pfad, der am wenigsten belastet ist.</translation>
    </message>
    <message>
        <source>DCQCN</source>
        <translation>DCQCN</translation>
    </message>
    <message>
        <source>The rule by which RoCE senders slow down when switches mark their packets.</source>
        <translation>Die Regel, nach der RoCE-Sender bremsen, wenn Switches ihre Pakete markieren.</translation>
    </message>
    <message>
        <source>ECMP</source>
        <translation>ECMP</translation>
    </message>
    <message>
        <source>Each connection gets one path by chance, so two can collide while other paths idle.</source>
        <translation>Jede Verbindung erhält zufällig einen Pfad. So können zwei kollidieren, während andere Pfade frei sind.</translation>
    </message>
    <message>
        <source>ECN</source>
        <translation>ECN</translation>
    </message>
    <message>
        <source>A mark that a switch with a long queue puts on packets, to tell their sender to slow down.</source>
        <translation>Eine Markierung, die ein Switch mit langer Warteschlange auf Pakete setzt, damit ihr Sender bremst.</translation>
    </message>
    <message>
        <source>Enhanced ECMP</source>
        <translation>Enhanced ECMP</translation>
    </message>
    <message>
        <source>Each connection is split over many chance paths, so collisions even out.</source>
        <translation>Jede Verbindung wird auf viele zufällige Pfade verteilt, sodass sich Kollisionen ausgleichen.</translation>
    </message>
    <message>
        <source>Fabric</source>
        <translation>Fabric</translation>
    </message>
    <message>
        <source>The network that joins the GPUs of different servers.</source>
        <translation>Das Netz, das die GPUs verschiedener Server verbindet.</translation>
    </message>
    <message>
        <source>Fault domain</source>
        <translation>Ausfalldomäne</translation>
    </message>
    <message>
        <source>All that is lost when one component fails.</source>
        <translation>Alles, was wegfällt, wenn eine Komponente ausfällt.</translation>
    </message>
    <message>
        <source>Flapping</source>
        <translation>Flattern</translation>
    </message>
    <message>
        <source>A link that keeps going down and coming back, which holds traffic up each time.</source>
        <translation>Ein Link fällt immer wieder aus und kommt zurück, was jedes Mal den Verkehr aufhält.</translation>
    </message>
    <message>
        <source>Incast</source>
        <translation>Incast</translation>
    </message>
    <message>
        <source>Many senders reach for one receiver at once, and overrun its port.</source>
        <translation>Viele Sender senden zugleich an einen Empfänger und überlasten seinen Port.</translation>
    </message>
    <message>
        <source>InfiniBand</source>
        <translation>InfiniBand</translation>
    </message>
    <message>
        <source>A fabric made for clusters, which never drops packets for congestion and has one main supplier.</source>
        <translation>Eine Fabric für Cluster, die bei Stau nie Pakete verwirft und im Wesentlichen von einem Hersteller kommt.</translation>
    </message>
    <message>
        <source>Leaf</source>
        <translation>Leaf</translation>
    </message>
    <message>
        <source>A switch that servers plug into.</source>
        <translation>Ein Switch, an den Server angeschlossen werden.</translation>
    </message>
    <message>
        <source>Link credits</source>
        <translation>Link-Credits</translation>
    </message>
    <message>
        <source>A port sends only what the next switch has promised room for, so nothing is dropped.</source>
        <translation>Ein Port sendet nur, wofür der nächste Switch Platz zugesagt hat. So wird nichts verworfen.</translation>
    </message>
    <message>
        <source>NIC</source>
        <translation>NIC</translation>
    </message>
    <message>
        <source>The adapter that joins a GPU to the fabric.</source>
        <translation>Der Adapter, der eine GPU mit der Fabric verbindet.</translation>
    </message>
    <message>
        <source>NSCC</source>
        <translation>NSCC</translation>
    </message>
    <message>
        <source>Ultra Ethernet&apos;s rule for slowing senders, from marks and from delay.</source>
        <translation>Die Regel, nach der Ultra Ethernet Sender anhand von Markierungen und Verzögerung bremst.</translation>
    </message>
    <message>
        <source>NVLink</source>
        <translation>NVLink</translation>
    </message>
    <message>
        <source>The very fast links between the GPUs of one server or rack.</source>
        <translation>Die sehr schnellen Links zwischen den GPUs eines Servers oder Racks.</translation>
    </message>
    <message>
        <source>Oversubscription</source>
        <translation>Überbuchung</translation>
    </message>
    <message>
        <source>At 3:1, a leaf&apos;s uplinks carry a third of what its servers can send.</source>
        <translation>Bei 3:1 übertragen die Uplinks eines Leafs ein Drittel dessen, was seine Server senden können.</translation>
    </message>
    <message>
        <source>p99</source>
        <translation>p99</translation>
    </message>
    <message>
        <source>The time within which 99 in 100 packets, or answers, arrive.</source>
        <translation>Die Zeit, in der 99 von 100 Paketen oder Antworten ankommen.</translation>
    </message>
    <message>
        <source>PFC</source>
        <translation>PFC</translation>
    </message>
    <message>
        <source>A switch whose buffer fills tells its neighbour to pause, which stops losses but can spread a jam.</source>
        <translation>Ein Switch, dessen Puffer sich füllt, lässt seinen Nachbarn pausieren. Das verhindert Verluste, kann aber einen Stau ausweiten.</translation>
    </message>
    <message>
        <source>Planes</source>
        <translation>Ebenen</translation>
    </message>
    <message>
        <source>Separate fabrics side by side, which share each GPU&apos;s traffic.</source>
        <translation>Getrennte, parallele Fabrics, die sich den Verkehr jeder GPU teilen.</translation>
    </message>
    <message>
        <source>Queue pair</source>
        <translation>Queue-Pair</translation>
    </message>
    <message>
        <source>One stream within a connection between two adapters.</source>
        <translation>Ein Datenstrom innerhalb einer Verbindung zwischen zwei Adaptern.</translation>
    </message>
    <message>
        <source>Rail</source>
        <translation>Rail</translation>
    </message>
    <message>
        <source>The same-numbered GPUs of all servers, which share leaves.</source>
        <translation>Die GPUs gleicher Nummer in allen Servern. Sie teilen sich Leaves.</translation>
    </message>
    <message>
        <source>RDMA</source>
        <translation>RDMA</translation>
    </message>
    <message>
        <source>Adapters copy from GPU to GPU without the help of the servers&apos; processors.</source>
        <translation>Adapter kopieren von GPU zu GPU, ohne Hilfe der Serverprozessoren.</translation>
    </message>
    <message>
        <source>RoCEv2</source>
        <translation>RoCEv2</translation>
    </message>
    <message>
        <source>RDMA over Ethernet: as fast as InfiniBand when it is tuned and kept so.</source>
        <translation>RDMA über Ethernet: so schnell wie InfiniBand, wenn es gut eingestellt ist und bleibt.</translation>
    </message>
    <message>
        <source>SHARP</source>
        <translation>SHARP</translation>
    </message>
    <message>
        <source>Switches add the GPUs&apos; numbers up on the way, which halves an all-reduce&apos;s traffic.</source>
        <translation>Switches addieren die Zahlen der GPUs unterwegs. Das halbiert den Verkehr eines All-Reduce.</translation>
    </message>
    <message>
        <source>Spectrum-X</source>
        <translation>Spectrum-X</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s Ethernet, whose own switches and adapters balance traffic packet by packet.</source>
        <translation>Das Ethernet von NVIDIA, dessen eigene Switches und Adapter den Verkehr Paket für Paket verteilen.</translation>
    </message>
    <message>
        <source>Spine</source>
        <translation>Spine</translation>
    </message>
    <message>
        <source>A switch that joins leaves.</source>
        <translation>Ein Switch, der Leaves verbindet.</translation>
    </message>
    <message>
        <source>Tail latency</source>
        <translation>Tail-Latenz</translation>
    </message>
    <message>
        <source>How long the slowest packets take; the slowest transfer ends each step.</source>
        <translation>Wie lange die langsamsten Pakete brauchen. Jeder Schritt endet erst mit der langsamsten Übertragung.</translation>
    </message>
    <message>
        <source>TCP</source>
        <translation>TCP</translation>
    </message>
    <message>
        <source>Ordinary Ethernet traffic, which the servers&apos; processors handle and so limit.</source>
        <translation>Gewöhnlicher Ethernet-Verkehr, den die Serverprozessoren verarbeiten und dadurch begrenzen.</translation>
    </message>
    <message>
        <source>Trimming</source>
        <translation>Trimming</translation>
    </message>
    <message>
        <source>A full switch forwards a packet&apos;s header alone, so that the sender learns of the loss at once.</source>
        <translation>Ein voller Switch leitet nur den Header eines Pakets weiter, damit der Sender sofort vom Verlust erfährt.</translation>
    </message>
    <message>
        <source>Ultra Ethernet</source>
        <translation>Ultra Ethernet</translation>
    </message>
    <message>
        <source>An open standard of 2025 that sprays packets over all paths, with young products.</source>
        <translation>Ein offener Standard von 2025, der Pakete auf alle Pfade verteilt. Die Produkte sind noch jung.</translation>
    </message>
    <message>
        <source>Every GPU adds its numbers to those of all the others, and each gets the sum.</source>
        <translation>Jede GPU addiert ihre Zahlen zu denen aller anderen, und jede erhält die Summe.</translation>
    </message>
    <message>
        <source>Every GPU sends something different to every other, as expert models must.</source>
        <translation>Jede GPU sendet jeder anderen etwas anderes, wie es Expertenmodelle erfordern.</translation>
    </message>
    <message>
        <source>Bus bandwidth</source>
        <translation>Busbandbreite</translation>
    </message>
    <message>
        <source>A collective&apos;s speed, scaled so that it compares with the speed of the links.</source>
        <translation>Die Geschwindigkeit eines Kollektivs, so umgerechnet, dass sie mit der der Links vergleichbar ist.</translation>
    </message>
    <message>
        <source>Checkpoint</source>
        <translation>Checkpoint</translation>
    </message>
    <message>
        <source>A saved copy of the training so far, from which a job starts again after a failure.</source>
        <translation>Ein gespeicherter Stand des Trainings, ab dem ein Job nach einem Ausfall weiterläuft.</translation>
    </message>
    <message>
        <source>An exchange in which many GPUs take part at once.</source>
        <translation>Ein Austausch, an dem viele GPUs zugleich teilnehmen.</translation>
    </message>
    <message>
        <source>Decode</source>
        <translation>Decode</translation>
    </message>
    <message>
        <source>Writing an answer, one token at a time.</source>
        <translation>Das Schreiben einer Antwort, Token für Token.</translation>
    </message>
    <message>
        <source>Expert model</source>
        <translation>Expertenmodell</translation>
    </message>
    <message>
        <source>A model that sends each token to a few of its many parts, which loads the network.</source>
        <translation>Ein Modell, das jedes Token an wenige seiner vielen Teile sendet, was das Netz belastet.</translation>
    </message>
    <message>
        <source>FSDP</source>
        <translation>FSDP</translation>
    </message>
    <message>
        <source>Each GPU keeps only a slice of the model, and fetches the rest as it goes.</source>
        <translation>Jede GPU hält nur einen Teil des Modells und holt den Rest bei Bedarf.</translation>
    </message>
    <message>
        <source>Global batch</source>
        <translation>Globaler Batch</translation>
    </message>
    <message>
        <source>The sequences that the whole cluster works through in one step.</source>
        <translation>Die Sequenzen, die der ganze Cluster in einem Schritt verarbeitet.</translation>
    </message>
    <message>
        <source>Goodput</source>
        <translation>Goodput</translation>
    </message>
    <message>
        <source>The share of time that is left for work by failures, checkpoints and repairs.</source>
        <translation>Der Anteil der Zeit, der nach Ausfällen, Checkpoints und Reparaturen für die Arbeit bleibt.</translation>
    </message>
    <message>
        <source>KV cache</source>
        <translation>KV-Cache</translation>
    </message>
    <message>
        <source>What a model keeps of each request while it answers, which limits how many fit a GPU.</source>
        <translation>Was ein Modell von jeder Anfrage vorhält, während es antwortet. Das begrenzt, wie viele auf eine GPU passen.</translation>
    </message>
    <message>
        <source>MFU</source>
        <translation>MFU</translation>
    </message>
    <message>
        <source>The share of the GPUs&apos; peak arithmetic that goes into the model; 40% to 55% is good.</source>
        <translation>Der Anteil der Spitzenrechenleistung der GPUs, der ins Modell fließt. 40&#xa0;% bis 55&#xa0;% sind gut.</translation>
    </message>
    <message>
        <source>Packed</source>
        <translation>Kompakt</translation>
    </message>
    <message>
        <source>The job runs on neighbouring servers, so little of its traffic crosses the spines.</source>
        <translation>Der Job läuft auf benachbarten Servern, sodass wenig von seinem Verkehr über die Spines geht.</translation>
    </message>
    <message>
        <source>Pipeline bubble</source>
        <translation>Pipeline-Blase</translation>
    </message>
    <message>
        <source>The time in which GPUs idle while the model&apos;s stages fill and drain.</source>
        <translation>Die Zeit, in der GPUs warten, während sich die Stufen des Modells füllen und leeren.</translation>
    </message>
    <message>
        <source>Prefill</source>
        <translation>Prefill</translation>
    </message>
    <message>
        <source>Reading a prompt, before the first token of its answer.</source>
        <translation>Das Lesen eines Prompts vor dem ersten Token der Antwort.</translation>
    </message>
    <message>
        <source>PUE</source>
        <translation>PUE</translation>
    </message>
    <message>
        <source>The power of the whole hall over that of its equipment.</source>
        <translation>Die Leistungsaufnahme der ganzen Halle geteilt durch die ihrer Geräte.</translation>
    </message>
    <message>
        <source>Scattered</source>
        <translation>Verstreut</translation>
    </message>
    <message>
        <source>The job runs on whichever servers are free, as on a shared cluster.</source>
        <translation>Der Job läuft auf den Servern, die gerade frei sind, wie in einem gemeinsam genutzten Cluster.</translation>
    </message>
    <message>
        <source>Tenant</source>
        <translation>Mandant</translation>
    </message>
    <message>
        <source>One of several jobs that share a cluster.</source>
        <translation>Einer von mehreren Jobs, die sich einen Cluster teilen.</translation>
    </message>
    <message>
        <source>Time to first token</source>
        <translation>Zeit bis zum ersten Token</translation>
    </message>
    <message>
        <source>How long a request waits until its answer starts.</source>
        <translation>Wie lange eine Anfrage wartet, bis ihre Antwort beginnt.</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>Token</translation>
    </message>
    <message>
        <source>A word, or a piece of one: the unit in which training and serving are counted.</source>
        <translation>Ein Wort oder Wortteil: die Einheit, in der bei Training und Inferenz gezählt wird.</translation>
    </message>
    <message>
        <source>Topology-aware</source>
        <translation>Topologiebewusst</translation>
    </message>
    <message>
        <source>The scheduler puts each job under as few leaves as it can.</source>
        <translation>Der Scheduler legt jeden Job unter möglichst wenige Leaves.</translation>
    </message>
    <message>
        <source>Configuration drift</source>
        <translation>Konfigurationsdrift</translation>
    </message>
    <message>
        <source>Settings that come to differ between switches, which can slow jobs with no alarm.</source>
        <translation>Einstellungen, die zwischen Switches auseinanderlaufen und Jobs ohne Alarm bremsen können.</translation>
    </message>
    <message>
        <source>CNP</source>
        <translation>CNP</translation>
    </message>
    <message>
        <source>The notice with which a RoCE receiver tells the sender that its packets were marked.</source>
        <translation>Die Meldung, mit der ein RoCE-Empfänger dem Sender mitteilt, dass dessen Pakete markiert wurden.</translation>
    </message>
    <message>
        <source>Data parallelism</source>
        <translation>Datenparallelität</translation>
    </message>
    <message>
        <source>Copies of the model work on different data, and add up their gradients in every step.</source>
        <translation>Kopien des Modells arbeiten an verschiedenen Daten und addieren in jedem Schritt ihre Gradienten.</translation>
    </message>
    <message>
        <source>Deadlock</source>
        <translation>Deadlock</translation>
    </message>
    <message>
        <source>Lossless switches wait for each other in a ring, so nothing moves any more.</source>
        <translation>Verlustfreie Switches warten im Kreis aufeinander, sodass sich nichts mehr bewegt.</translation>
    </message>
    <message>
        <source>Expert parallelism</source>
        <translation>Expertenparallelität</translation>
    </message>
    <message>
        <source>The experts of a model lie on different GPUs, so tokens travel all-to-all.</source>
        <translation>Die Experten eines Modells liegen auf verschiedenen GPUs, daher reisen die Tokens per All-to-All.</translation>
    </message>
    <message>
        <source>GPU utilization</source>
        <translation>GPU-Auslastung</translation>
    </message>
    <message>
        <source>The time in which a GPU runs anything. It counts waiting for the network as work.</source>
        <translation>Die Zeit, in der auf einer GPU irgendetwas läuft. Das Warten auf das Netz zählt dabei als Arbeit.</translation>
    </message>
    <message>
        <source>GPUDirect</source>
        <translation>GPUDirect</translation>
    </message>
    <message>
        <source>The NIC reads and writes the GPU&apos;s memory itself, without the processor or its kernel.</source>
        <translation>Die NIC liest und schreibt den Speicher der GPU selbst, ohne Prozessor und Kernel.</translation>
    </message>
    <message>
        <source>Head-of-line blocking</source>
        <translation>Head-of-Line-Blocking</translation>
    </message>
    <message>
        <source>A paused port also holds back the packets that are bound for idle ones.</source>
        <translation>Ein pausierter Port hält auch die Pakete auf, die zu freien Ports wollen.</translation>
    </message>
    <message>
        <source>Jitter</source>
        <translation>Jitter</translation>
    </message>
    <message>
        <source>How much latency varies: the gap between the usual packet and the slowest.</source>
        <translation>Wie stark die Latenz schwankt: der Abstand zwischen dem üblichen und dem langsamsten Paket.</translation>
    </message>
    <message>
        <source>Job completion time</source>
        <translation>Job-Durchlaufzeit</translation>
    </message>
    <message>
        <source>From a job&apos;s submission to its end: its queueing delay, its compute and its communication.</source>
        <translation>Vom Einreichen eines Jobs bis zu seinem Ende: Wartezeit, Rechnen und Kommunikation.</translation>
    </message>
    <message>
        <source>Link retry</source>
        <translation>Link-Retry</translation>
    </message>
    <message>
        <source>A link resends a corrupted packet by itself, so the sender never notices.</source>
        <translation>Ein Link wiederholt ein verfälschtes Paket selbst, ohne dass der Sender es bemerkt.</translation>
    </message>
    <message>
        <source>Lock-in</source>
        <translation>Herstellerbindung</translation>
    </message>
    <message>
        <source>What a later change of supplier would cost in parts, licences and skills.</source>
        <translation>Was ein späterer Lieferantenwechsel an Teilen, Lizenzen und Kenntnissen kosten würde.</translation>
    </message>
    <message>
        <source>NCCL</source>
        <translation>NCCL</translation>
    </message>
    <message>
        <source>The library that runs collectives on any RDMA fabric, and otherwise falls back to slow sockets. On RoCE, NCCL_IB_GID_INDEX picks its address.</source>
        <translation>Die Bibliothek, die Kollektive auf jeder RDMA-Fabric ausführt und sonst auf langsame Sockets ausweicht. Bei RoCE wählt NCCL_IB_GID_INDEX ihre Adresse.</translation>
    </message>
    <message>
        <source>Packet spraying</source>
        <translation>Paket-Spraying</translation>
    </message>
    <message>
        <source>The sender scatters a connection&apos;s packets over all paths, and the receiver takes them in any order.</source>
        <translation>Der Sender verteilt die Pakete einer Verbindung auf alle Pfade, und der Empfänger nimmt sie in beliebiger Reihenfolge an.</translation>
    </message>
    <message>
        <source>Path pinning</source>
        <translation>Feste Pfade</translation>
    </message>
    <message>
        <source>Each destination has one fixed path, which suits only the traffic that it was planned for.</source>
        <translation>Jedes Ziel hat einen festen Pfad. Das passt nur zu dem Verkehr, für den er geplant wurde.</translation>
    </message>
    <message>
        <source>Pause storm</source>
        <translation>Pause-Sturm</translation>
    </message>
    <message>
        <source>One stuck port pauses its neighbours, and they theirs, until much of the fabric stands still.</source>
        <translation>Ein hängender Port pausiert seine Nachbarn und diese die ihren, bis ein großer Teil der Fabric stillsteht.</translation>
    </message>
    <message>
        <source>Pipeline parallelism</source>
        <translation>Pipeline-Parallelität</translation>
    </message>
    <message>
        <source>The model&apos;s layers lie on different GPUs, which hand their results on.</source>
        <translation>Die Schichten des Modells liegen auf verschiedenen GPUs, die ihre Ergebnisse weiterreichen.</translation>
    </message>
    <message>
        <source>RoCE preset</source>
        <translation>RoCE-Profil</translation>
    </message>
    <message>
        <source>One command, as in Cumulus Linux, that sets PFC and ECN on a switch. Each switch still needs it.</source>
        <translation>Ein Befehl, etwa in Cumulus Linux, der PFC und ECN auf einem Switch einstellt. Jeder Switch braucht ihn.</translation>
    </message>
    <message>
        <source>Scheduler</source>
        <translation>Scheduler</translation>
    </message>
    <message>
        <source>Slurm or Kubernetes, which places jobs on servers, and does so well only if it knows the topology.</source>
        <translation>Slurm oder Kubernetes. Er verteilt Jobs auf Server, und das gelingt nur gut, wenn er die Topologie kennt.</translation>
    </message>
    <message>
        <source>Tensor parallelism</source>
        <translation>Tensorparallelität</translation>
    </message>
    <message>
        <source>Each layer is split over several GPUs, which exchange so much that they belong on NVLink.</source>
        <translation>Jede Schicht ist auf mehrere GPUs verteilt, die so viel austauschen, dass sie an NVLink gehören.</translation>
    </message>
    <message>
        <source>UET</source>
        <translation>UET</translation>
    </message>
    <message>
        <source>Ultra Ethernet&apos;s transport, which sprays packets and resends only those that were lost.</source>
        <translation>Der Transport von Ultra Ethernet. Er verteilt Pakete per Spraying und wiederholt nur die verlorenen.</translation>
    </message>
    <message>
        <source>AI Zone</source>
        <translation>AI Zone</translation>
    </message>
    <message>
        <source>Meta&apos;s two-tier RoCE fabric, of rack switches under cluster switches.</source>
        <translation>Metas zweistufige RoCE-Fabric aus Rack-Switches unter Cluster-Switches.</translation>
    </message>
    <message>
        <source>AOC</source>
        <translation>AOC</translation>
    </message>
    <message>
        <source>An active optical cable, with its transceivers fixed on.</source>
        <translation>Ein aktives optisches Kabel mit fest angebrachten Transceivern.</translation>
    </message>
    <message>
        <source>Clos network</source>
        <translation>Clos-Netz</translation>
    </message>
    <message>
        <source>Tiers of switches in which each leaf reaches every other over many equal paths.</source>
        <translation>Stufen von Switches, in denen jeder Leaf jeden anderen über viele gleichwertige Pfade erreicht.</translation>
    </message>
    <message>
        <source>ConnectX</source>
        <translation>ConnectX</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s adapters for InfiniBand and Ethernet: 400 Gb/s from ConnectX-7, 800 from -8, and 1,600 announced with -9.</source>
        <translation>NVIDIAs Adapter für InfiniBand und Ethernet: 400 Gb/s ab ConnectX-7, 800 ab -8 und angekündigte 1.600 mit -9.</translation>
    </message>
    <message>
        <source>DAC</source>
        <translation>DAC</translation>
    </message>
    <message>
        <source>A copper cable with its plugs on. It is the cheapest link, and reaches a few metres.</source>
        <translation>Ein Kupferkabel samt Steckern. Es ist der billigste Link und reicht wenige Meter weit.</translation>
    </message>
    <message>
        <source>HDR, NDR, XDR, GDR</source>
        <translation>HDR, NDR, XDR, GDR</translation>
    </message>
    <message>
        <source>InfiniBand&apos;s generations: 200, 400 and 800 Gb/s a port, and a planned 1,600. Ethernet&apos;s 1,600 Gb/s is IEEE 802.3dj.</source>
        <translation>Die Generationen von InfiniBand: 200, 400 und 800 Gb/s je Port sowie geplante 1.600. Ethernet mit 1.600 Gb/s ist IEEE 802.3dj.</translation>
    </message>
    <message>
        <source>Module coding</source>
        <translation>Modulcodierung</translation>
    </message>
    <message>
        <source>The identity in a transceiver&apos;s memory, without which some switch models reject it.</source>
        <translation>Die Kennung im Speicher eines Transceivers, ohne die ihn manche Switch-Modelle abweisen.</translation>
    </message>
    <message>
        <source>MPO</source>
        <translation>MPO</translation>
    </message>
    <message>
        <source>The connector of parallel fibres and their trunks, which outlive the switches and serve any fabric.</source>
        <translation>Der Stecker paralleler Glasfasern und ihrer Trunks. Sie überdauern die Switches und dienen jeder Fabric.</translation>
    </message>
    <message>
        <source>OSFP</source>
        <translation>OSFP</translation>
    </message>
    <message>
        <source>The larger of the two usual cages for 400 and 800 Gb/s. A twin-port module puts two links into one.</source>
        <translation>Der größere der beiden üblichen Steckplätze für 400 und 800 Gb/s. Ein Twin-Port-Modul bringt zwei Links darin unter.</translation>
    </message>
    <message>
        <source>QSFP-DD</source>
        <translation>QSFP-DD</translation>
    </message>
    <message>
        <source>The smaller of the two usual cages for 400 and 800 Gb/s. It takes no OSFP module.</source>
        <translation>Der kleinere der beiden üblichen Steckplätze für 400 und 800 Gb/s. Ein OSFP-Modul passt nicht hinein.</translation>
    </message>
    <message>
        <source>Quantum</source>
        <translation>Quantum</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s InfiniBand switches: Quantum-2 has 64 ports of 400 Gb/s, and Quantum-X800 144 of 800 Gb/s.</source>
        <translation>NVIDIAs InfiniBand-Switches: Quantum-2 hat 64 Ports mit 400 Gb/s, Quantum-X800 hat 144 mit 800 Gb/s.</translation>
    </message>
    <message>
        <source>Scale-out</source>
        <translation>Scale-out</translation>
    </message>
    <message>
        <source>The fabric between servers or NVLink racks.</source>
        <translation>Die Fabric zwischen Servern oder NVLink-Racks.</translation>
    </message>
    <message>
        <source>Scale-up</source>
        <translation>Scale-up</translation>
    </message>
    <message>
        <source>The links within a server or NVLink rack, which are bought with it.</source>
        <translation>Die Links innerhalb eines Servers oder NVLink-Racks, die mit ihm gekauft werden.</translation>
    </message>
    <message>
        <source>SuperNIC</source>
        <translation>SuperNIC</translation>
    </message>
    <message>
        <source>A BlueField-3 or ConnectX adapter that puts sprayed packets back in order, as Spectrum-X requires.</source>
        <translation>Ein BlueField-3- oder ConnectX-Adapter, der verteilte Pakete wieder ordnet, wie Spectrum-X es verlangt.</translation>
    </message>
    <message>
        <source>SuperPOD</source>
        <translation>SuperPOD</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s reference cluster of DGX servers: on InfiniBand for H100 and B200, and on either fabric for B300.</source>
        <translation>NVIDIAs Referenzcluster aus DGX-Servern: mit InfiniBand für H100 und B200, mit beiden Fabrics für B300.</translation>
    </message>
    <message>
        <source>UFM</source>
        <translation>UFM</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s licensed manager, which lays the routes of a whole InfiniBand fabric from one place.</source>
        <translation>NVIDIAs lizenzpflichtiger Manager, der die Routen einer ganzen InfiniBand-Fabric zentral festlegt.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>expected one of %1, found %2.</source>
        <translation>Möglich sind %1, nicht aber %2.</translation>
    </message>
    <message>
        <source>Purpose and dates</source>
        <translation>Zweck und Termine</translation>
    </message>
    <message>
        <source>Scope</source>
        <translation>Umfang</translation>
    </message>
    <message>
        <source>Workload</source>
        <translation>Workload</translation>
    </message>
    <message>
        <source>Servers</source>
        <translation>Server</translation>
    </message>
    <message>
        <source>Topology</source>
        <translation>Topologie</translation>
    </message>
    <message>
        <source>Routing and congestion control</source>
        <translation>Routing und Staukontrolle</translation>
    </message>
    <message>
        <source>Storage and management networks</source>
        <translation>Speicher- und Managementnetze</translation>
    </message>
    <message>
        <source>Optics and cables</source>
        <translation>Optik und Kabel</translation>
    </message>
    <message>
        <source>Site</source>
        <translation>Standort</translation>
    </message>
    <message>
        <source>Management and telemetry</source>
        <translation>Management und Telemetrie</translation>
    </message>
    <message>
        <source>Failures, spares and support</source>
        <translation>Ausfälle, Ersatzteile und Support</translation>
    </message>
    <message>
        <source>Delivery and installation</source>
        <translation>Lieferung und Installation</translation>
    </message>
    <message>
        <source>Acceptance and payment</source>
        <translation>Abnahme und Zahlung</translation>
    </message>
    <message>
        <source>Your reply</source>
        <translation>Ihre Antwort</translation>
    </message>
    <message>
        <source>The brief has no section %1. It has %2.</source>
        <translation>Das Lastenheft hat keinen Abschnitt %1. Vorhanden: %2.</translation>
    </message>
    <message>
        <source>twin-port OSFP</source>
        <translation>Twin-Port-OSFP</translation>
    </message>
    <message>
        <source>A brief needs a finished drawing, in which every server reaches the others.</source>
        <translation>Ein Lastenheft braucht eine fertige Zeichnung, in der jeder Server die anderen erreicht.</translation>
    </message>
    <message>
        <source>%1 names an amount of money: %2.</source>
        <translation>%1 nennt einen Geldbetrag: %2.</translation>
    </message>
    <message>
        <source>budget, budgets, break-even, target price</source>
        <translation>Budget, Budgets, Break-even, Zielpreis, Zielpreise, Preisobergrenze, Kostenrahmen, target price</translation>
    </message>
    <message>
        <source>%1 speaks of what you would pay: %2.</source>
        <translation>%1 verrät, was Sie zahlen würden: %2.</translation>
    </message>
    <message>
        <source>%1 names your model: %2.</source>
        <translation>%1 nennt Ihr Modell: %2.</translation>
    </message>
    <message>
        <source>%1 names one of your designs: %2.</source>
        <translation>%1 nennt einen Ihrer Entwürfe: %2.</translation>
    </message>
    <message>
        <source>%1 names a vendor: %2.</source>
        <translation>%1 nennt einen Anbieter: %2.</translation>
    </message>
    <message>
        <source>The reference</source>
        <translation>Die Referenz</translation>
    </message>
    <message>
        <source>The revision</source>
        <translation>Die Revision</translation>
    </message>
    <message>
        <source>Your text under %1</source>
        <translation>Ihr Text unter %1</translation>
    </message>
    <message>
        <source>%1 characters are more than the limit of %2.</source>
        <translation>%1 Zeichen sind mehr als die erlaubten %2.</translation>
    </message>
    <message>
        <source>the documents have no such setting.</source>
        <translation>Die Dokumente haben keine solche Einstellung.</translation>
    </message>
    <message>
        <source>%1 is not a date such as 2027-01-31 or 31 January 2027.</source>
        <translation>%1 ist kein Datum wie 31.01.2027 oder 31. Januar 2027.</translation>
    </message>
    <message>
        <source>Services</source>
        <translation>Dienstleistungen</translation>
    </message>
    <message>
        <source>Licences for switch software and management</source>
        <translation>Lizenzen für Switch-Software und Management</translation>
    </message>
    <message>
        <source>Support for all that is delivered</source>
        <translation>Support für alle gelieferten Teile</translation>
    </message>
    <message>
        <source>Installation, burn-in and acceptance tests</source>
        <translation>Installation, Burn-in und Abnahmetests</translation>
    </message>
    <message>
        <source>Training</source>
        <comment>of staff</comment>
        <translation>Schulung</translation>
    </message>
    <message>
        <source>Freight and insurance</source>
        <translation>Fracht und Versicherung</translation>
    </message>
    <message>
        <source>Rent</source>
        <translation>Miete</translation>
    </message>
    <message>
        <source>GPU-hours in a year, reserved, with the networks</source>
        <translation>GPU-Stunden pro Jahr, reserviert, samt Netzen</translation>
    </message>
    <message>
        <source>Storage, by the terabyte</source>
        <translation>Speicher, je Terabyte</translation>
    </message>
    <message>
        <source>Data leaving the site, by the terabyte</source>
        <translation>Ausgehende Daten, je Terabyte</translation>
    </message>
    <message>
        <source>Managed scheduler and support</source>
        <translation>Verwalteter Scheduler und Support</translation>
    </message>
    <message>
        <source>Set-up and acceptance tests</source>
        <translation>Einrichtung und Abnahmetests</translation>
    </message>
    <message>
        <source>Prices</source>
        <translation>Preise</translation>
    </message>
    <message>
        <source>Vendor</source>
        <translation>Anbieter</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>Währung</translation>
    </message>
    <message>
        <source>Valid until</source>
        <translation>Gültig bis</translation>
    </message>
    <message>
        <source>Item</source>
        <comment>the number of a line</comment>
        <translation>Position</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>Required quantity</source>
        <translation>Bedarf</translation>
    </message>
    <message>
        <source>Part number</source>
        <translation>Artikelnummer</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>Menge</translation>
    </message>
    <message>
        <source>Unit price</source>
        <translation>Stückpreis</translation>
    </message>
    <message>
        <source>Line total</source>
        <translation>Gesamtpreis</translation>
    </message>
    <message>
        <source>One-time or yearly</source>
        <translation>Abrechnung (einmalig/jährlich)</translation>
    </message>
    <message>
        <source>Term (months)</source>
        <translation>Laufzeit (Monate)</translation>
    </message>
    <message>
        <source>Lead time (weeks)</source>
        <translation>Lieferzeit (Wochen)</translation>
    </message>
    <message>
        <source>yearly</source>
        <translation>jährlich</translation>
    </message>
    <message>
        <source>one-time</source>
        <translation>einmalig</translation>
    </message>
    <message>
        <source>Total before tax</source>
        <translation>Nettosumme</translation>
    </message>
    <message>
        <source>Compliance</source>
        <translation>Erfüllung</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>Nr.</translation>
    </message>
    <message>
        <source>Level</source>
        <comment>must or should</comment>
        <translation>Priorität</translation>
    </message>
    <message>
        <source>Requirement</source>
        <translation>Anforderung</translation>
    </message>
    <message>
        <source>Met: yes, partly or no</source>
        <translation>Erfüllt: ja, teilweise oder nein</translation>
    </message>
    <message>
        <source>Deviation, or how it is met</source>
        <translation>Abweichung oder Art der Erfüllung</translation>
    </message>
    <message>
        <source>multimode</source>
        <translation>Multimode</translation>
    </message>
    <message>
        <source>single-mode</source>
        <translation>Singlemode</translation>
    </message>
    <message>
        <source>twin-port 2 × %1</source>
        <translation>Twin-Port 2 × %1</translation>
    </message>
    <message>
        <source>Server with %1 GPUs</source>
        <translation>Server mit %1 GPUs</translation>
    </message>
    <message>
        <source>Network adapter</source>
        <translation>Netzwerkadapter</translation>
    </message>
    <message>
        <source>Fabric manager appliance</source>
        <translation>Fabric-Manager-Appliance</translation>
    </message>
    <message>
        <source>Leaf switch</source>
        <translation>Leaf-Switch</translation>
    </message>
    <message>
        <source>Spine switch</source>
        <translation>Spine-Switch</translation>
    </message>
    <message>
        <source>Core switch</source>
        <translation>Core-Switch</translation>
    </message>
    <message>
        <source>%1 ports of %2</source>
        <translation>%1 Ports à %2</translation>
    </message>
    <message>
        <source>Transceiver</source>
        <translation>Transceiver</translation>
    </message>
    <message>
        <source>MPO fibre cable</source>
        <translation>MPO-Glasfaserkabel</translation>
    </message>
    <message>
        <source>Active optical cable (AOC)</source>
        <translation>Aktives optisches Kabel (AOC)</translation>
    </message>
    <message>
        <source>splitter of %1 to 2 × %2</source>
        <translation>Splitter %1 auf 2 × %2</translation>
    </message>
    <message>
        <source>Ethernet</source>
        <translation>Ethernet</translation>
    </message>
    <message>
        <source>a basis such as datasheet or estimate</source>
        <translation>eine Grundlage wie datasheet oder estimate</translation>
    </message>
    <message>
        <source>The catalogue has no usable figure for %1 of %2.</source>
        <translation>Der Katalog hat keinen brauchbaren Wert für %1 von %2.</translation>
    </message>
    <message>
        <source>In the catalogue, %1 of %2 must be a whole number from 1 to %3.</source>
        <translation>Im Katalog muss %1 von %2 eine ganze Zahl von 1 bis %3 sein.</translation>
    </message>
    <message>
        <source>The price of %1 is in %2, and the project has no rate for that. Set the currency and its rate first.</source>
        <translation>Der Preis von %1 ist in %2 angegeben, und das Projekt hat dafür keinen Kurs. Legen Sie zuerst Währung und Kurs fest.</translation>
    </message>
    <message>
        <source>The catalogue has no server named %1.</source>
        <translation>Der Katalog hat keinen Server namens %1.</translation>
    </message>
    <message>
        <source>The catalogue gives the switch %1 no ports of 100 to 1,600 Gb/s.</source>
        <translation>Laut Katalog hat der Switch %1 keine Ports mit 100 bis 1.600 Gb/s.</translation>
    </message>
    <message>
        <source>The GPUs, ports and cages of %1 must divide evenly among its trays.</source>
        <translation>Die GPUs, Ports und Steckplätze von %1 müssen sich gleichmäßig auf die Trays verteilen lassen.</translation>
    </message>
    <message>
        <source>Expected a currency&apos;s three-letter code, such as EUR, found %1.</source>
        <translation>Erwartet wird ein Währungscode aus drei Buchstaben wie EUR, nicht %1.</translation>
    </message>
    <message>
        <source>Expected a rate above zero: how many %1 one US dollar buys.</source>
        <translation>Erwartet wird ein Kurs über null: der Wert eines US-Dollars in %1.</translation>
    </message>
    <message>
        <source>Chosen for this project</source>
        <translation>Für dieses Projekt gewählt</translation>
    </message>
    <message>
        <source>Entered for this project</source>
        <translation>Für dieses Projekt eingegeben</translation>
    </message>
    <message>
        <source>Expected an amount in %1, or nothing for a missing price; found %2.</source>
        <translation>Erwartet wird ein Betrag in %1 oder, wenn der Preis fehlt, ein leeres Feld, nicht %2.</translation>
    </message>
    <message>
        <source>Expected a number of zero or more, found %1.</source>
        <translation>Erwartet wird eine Zahl ab null, nicht %1.</translation>
    </message>
    <message>
        <source>%1 could be %2 or %3. Type it without the separator, or with fewer decimals.</source>
        <translation>%1 kann %2 oder %3 bedeuten. Geben Sie den Wert ohne Trennzeichen oder mit weniger Nachkommastellen ein.</translation>
    </message>
    <message>
        <source>A part needs a name of 1 to %1 characters, other than “auto”.</source>
        <translation>Ein Teil braucht einen Namen mit 1 bis %1 Zeichen, der nicht „auto“ lautet.</translation>
    </message>
    <message>
        <source>The catalogue already has a part named %1.</source>
        <translation>Der Katalog hat schon ein Teil namens %1.</translation>
    </message>
    <message>
        <source>Taken to be that of %1</source>
        <translation>Übernommen von %1</translation>
    </message>
    <message>
        <source>TCP Ethernet</source>
        <translation>TCP-Ethernet</translation>
    </message>
    <message>
        <source>No fabric</source>
        <translation>Keine Fabric</translation>
    </message>
    <message>
        <source>the model&apos;s %1 must be from %2 to %3, and is %4.</source>
        <translation>%1 des Modells muss zwischen %2 und %3 liegen, ist aber %4.</translation>
    </message>
    <message>
        <source>the model&apos;s %1 key and value heads do not divide its %2 attention heads.</source>
        <translation>Die %1 Key-Value-Heads des Modells sind kein Teiler seiner %2 Attention-Heads.</translation>
    </message>
    <message>
        <source>a token cannot visit %1 of the model&apos;s %2 experts.</source>
        <translation>Ein Token kann nicht %1 der %2 Experten des Modells durchlaufen.</translation>
    </message>
    <message>
        <source>the model has experts, but all of its layers are dense.</source>
        <translation>Das Modell hat Experten, aber alle seine Schichten sind dicht.</translation>
    </message>
    <message>
        <source>the model&apos;s feed-forward blocks have no width.</source>
        <translation>Die Feed-Forward-Blöcke des Modells haben keine Breite.</translation>
    </message>
    <message>
        <source>expected one of %1, or a Hugging Face config.json, found %2.</source>
        <translation>Möglich sind %1 oder eine config.json von Hugging Face, nicht aber %2.</translation>
    </message>
    <message>
        <source>Datasheet</source>
        <translation>Datenblatt</translation>
    </message>
    <message>
        <source>Announced</source>
        <translation>Angekündigt</translation>
    </message>
    <message>
        <source>List price</source>
        <translation>Listenpreis</translation>
    </message>
    <message>
        <source>Street price</source>
        <translation>Marktpreis</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>Schätzung</translation>
    </message>
    <message>
        <source>Unconfirmed</source>
        <translation>Unbestätigt</translation>
    </message>
    <message>
        <source>Convention</source>
        <translation>Konvention</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Eigene</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Gemessen</translation>
    </message>
    <message>
        <source>Megatron, 2021</source>
        <translation>Megatron, 2021</translation>
    </message>
    <message>
        <source>No flash attention, and transfers hardly overlap with compute.</source>
        <translation>Ohne Flash Attention; Übertragungen und Berechnung überlappen sich kaum.</translation>
    </message>
    <message>
        <source>Megatron, 2022</source>
        <translation>Megatron, 2022</translation>
    </message>
    <message>
        <source>Adds sequence parallelism and selective recomputation.</source>
        <translation>Zusätzlich Sequenzparallelität und selektive Neuberechnung.</translation>
    </message>
    <message>
        <source>MegaScale</source>
        <translation>MegaScale</translation>
    </message>
    <message>
        <source>ByteDance&apos;s private Megatron, with every transfer overlapped.</source>
        <translation>Das interne Megatron von ByteDance, bei dem jede Übertragung überlappt läuft.</translation>
    </message>
    <message>
        <source>Megatron, 2024</source>
        <translation>Megatron, 2024</translation>
    </message>
    <message>
        <source>Flash attention, fused layers, 8-bit arithmetic and overlapped transfers.</source>
        <translation>Flash Attention, fusionierte Schichten, 8-Bit-Arithmetik und überlappte Übertragungen.</translation>
    </message>
    <message>
        <source>Megatron, 2025</source>
        <translation>Megatron, 2025</translation>
    </message>
    <message>
        <source>Adds recorded graphs, kernels for Blackwell and faster expert layers.</source>
        <translation>Zusätzlich aufgezeichnete Graphen, Kernel für Blackwell und schnellere Expertenschichten.</translation>
    </message>
    <message>
        <source>Megatron, 2026</source>
        <translation>Megatron, 2026</translation>
    </message>
    <message>
        <source>Expert layers are faster again.</source>
        <translation>Die Expertenschichten sind nochmals schneller.</translation>
    </message>
    <message>
        <source>PyTorch FSDP, eager</source>
        <translation>PyTorch FSDP, eager</translation>
    </message>
    <message>
        <source>Sharded weights and flash attention, as most fine-tuning runs.</source>
        <translation>Verteilte Gewichte und Flash Attention, wie meist beim Fine-Tuning.</translation>
    </message>
    <message>
        <source>PyTorch FSDP, compiled</source>
        <translation>PyTorch FSDP, kompiliert</translation>
    </message>
    <message>
        <source>Adds torch.compile, and overlapped tensor parallelism.</source>
        <translation>Zusätzlich torch.compile und überlappte Tensorparallelität.</translation>
    </message>
    <message>
        <source>Modelled from its public description</source>
        <translation>Nach der öffentlichen Beschreibung modelliert</translation>
    </message>
    <message>
        <source>This design has no fabric. Choose one, or look at another.</source>
        <translation>Dieser Entwurf hat keine Fabric. Wählen Sie eine oder sehen Sie sich eine andere an.</translation>
    </message>
    <message>
        <source>This design: %1</source>
        <translation>Dieser Entwurf: %1</translation>
    </message>
    <message>
        <source>%1, NIC %2</source>
        <translation>%1, NIC %2</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>%1, link %2</source>
        <translation>%1, Link %2</translation>
    </message>
    <message>
        <source>In this design, %1 does not cross the fabric.</source>
        <translation>In diesem Entwurf läuft %1 nicht über die Fabric.</translation>
    </message>
    <message>
        <source>This is the hottest part: %1 GPUs. The others&apos; traffic takes a steady share of each link.</source>
        <translation>Dies ist der am stärksten belastete Teil: %1 GPUs. Der Verkehr der übrigen belegt einen festen Anteil jedes Links.</translation>
    </message>
    <message>
        <source>Each message is cut to its first %1%.</source>
        <translation>Jede Nachricht ist auf ihre ersten %1&#xa0;% gekürzt.</translation>
    </message>
    <message>
        <source>All senders</source>
        <translation>Alle Sender</translation>
    </message>
    <message>
        <source>The crowd</source>
        <translation>Die Menge</translation>
    </message>
    <message>
        <source>The bystander</source>
        <translation>Der Unbeteiligte</translation>
    </message>
    <message>
        <source>target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>bystander</source>
        <translation>Unbeteiligter</translation>
    </message>
    <message>
        <source>its peer</source>
        <translation>sein Partner</translation>
    </message>
    <message>
        <source>Senders to the stuck NIC</source>
        <translation>Sender zur hängenden NIC</translation>
    </message>
    <message>
        <source>Everybody else</source>
        <translation>Alle anderen</translation>
    </message>
    <message>
        <source>stuck</source>
        <translation>hängt</translation>
    </message>
    <message>
        <source>The NIC sticks at %1, for %2. A switch&apos;s PFC watchdog would act only after 100 ms.</source>
        <translation>Die NIC bleibt bei %1 für %2 hängen. Der PFC-Watchdog eines Switches griffe erst nach 100 ms ein.</translation>
    </message>
    <message>
        <source>The all-reduce</source>
        <translation>Der All-Reduce</translation>
    </message>
    <message>
        <source>This is the fabric&apos;s part alone: real switches add at less than line rate, and a ring also waits at each step.</source>
        <translation>Dies ist nur der Anteil der Fabric: Echte Switches addieren langsamer als mit Leitungsrate, und ein Ring wartet zudem bei jedem Schritt.</translation>
    </message>
    <message>
        <source>Every link corrupts one bit in ten million, which is far worse than a sound link.</source>
        <translation>Jeder Link verfälscht eines von zehn Millionen Bits, weit mehr als ein intakter Link.</translation>
    </message>
    <message>
        <source>Hash collision</source>
        <translation>Hash-Kollision</translation>
    </message>
    <message>
        <source>Incast and a bystander</source>
        <translation>Incast und ein Unbeteiligter</translation>
    </message>
    <message>
        <source>Bit errors</source>
        <translation>Bitfehler</translation>
    </message>
    <message>
        <source>Each sender has a receiver of its own. A fabric that picks one path for each flow by chance sends some over the same link, while others stand idle.</source>
        <translation>Jeder Sender hat einen eigenen Empfänger. Wählt die Fabric für jeden Fluss zufällig einen Pfad, laufen manche über denselben Link, während andere Links frei bleiben.</translation>
    </message>
    <message>
        <source>A crowd sends to one GPU. Then a bystander sends to that GPU&apos;s neighbour. Where the jam backs up into the spines, the bystander waits in it too.</source>
        <translation>Eine Menge von Sendern sendet an eine GPU. Dann sendet ein Unbeteiligter an deren Nachbarn. Reicht der Stau bis in die Spines zurück, steckt auch der Unbeteiligte darin.</translation>
    </message>
    <message>
        <source>One NIC stops taking packets. A lossless fabric holds back whoever feeds it, hop by hop, until strangers stand still. A lossy one throws its packets away.</source>
        <translation>Eine NIC nimmt keine Pakete mehr an. Eine verlustfreie Fabric hält Hop für Hop alle zurück, die an sie senden, bis auch Unbeteiligte stillstehen. Eine verlustbehaftete verwirft die Pakete an diese NIC.</translation>
    </message>
    <message>
        <source>All GPUs add up their data. In a ring each sends it nearly twice. Where the switches add, each sends it once.</source>
        <translation>Alle GPUs addieren ihre Daten. Im Ring sendet jede sie fast zweimal. Addieren die Switches, sendet jede sie einmal.</translation>
    </message>
    <message>
        <source>Links corrupt packets. With link retry one hop is repeated. Otherwise the sender must notice, and classic RoCE then resends all that followed.</source>
        <translation>Links verfälschen Pakete. Mit Link-Retry wird nur ein Hop wiederholt. Sonst muss der Sender es bemerken, und klassisches RoCE sendet dann alles Folgende erneut.</translation>
    </message>
    <message>
        <source>The scene needs two leaves with at least three GPUs each, and this design has fewer.</source>
        <translation>Die Szene braucht zwei Leaves mit je mindestens drei GPUs, dieser Entwurf hat aber weniger.</translation>
    </message>
    <message>
        <source>This design</source>
        <translation>Dieser Entwurf</translation>
    </message>
    <message>
        <source>InfiniBand, static routes</source>
        <translation>InfiniBand, statische Routen</translation>
    </message>
    <message>
        <source>InfiniBand with SHARP</source>
        <translation>InfiniBand mit SHARP</translation>
    </message>
    <message>
        <source>RoCEv2, tuned</source>
        <translation>RoCEv2, optimiert</translation>
    </message>
    <message>
        <source>RoCEv2, plain ECMP</source>
        <translation>RoCEv2, einfaches ECMP</translation>
    </message>
    <message>
        <source>RoCEv2, factory default</source>
        <translation>RoCEv2, Werkseinstellung</translation>
    </message>
    <message>
        <source>RoCEv2, PFC alone</source>
        <translation>RoCEv2, nur PFC</translation>
    </message>
    <message>
        <source>RoCEv2, no PFC</source>
        <translation>RoCEv2, ohne PFC</translation>
    </message>
    <message>
        <source>Ultra Ethernet, receiver credits</source>
        <translation>Ultra Ethernet, Empfänger-Credits</translation>
    </message>
    <message>
        <source>Ultra Ethernet 1.1, reducing</source>
        <translation>Ultra Ethernet 1.1, mit Reduktion</translation>
    </message>
    <message>
        <source>No priced adapter runs %1 at %2 a link. Choose a lower speed, two planes of slower links, or another fabric.</source>
        <translation>Kein Adapter mit Preis unterstützt %1 mit %2 je Link. Wählen Sie eine niedrigere Geschwindigkeit, zwei Ebenen mit langsameren Links oder eine andere Fabric.</translation>
    </message>
    <message>
        <source>%1 GPUs each</source>
        <translation>je %1 GPUs</translation>
    </message>
    <message>
        <source>%1 GPUs each, with %2 adapters</source>
        <translation>je %1 GPUs, mit Adaptern vom Typ %2</translation>
    </message>
    <message>
        <source>Adapter for %1</source>
        <translation>Adapter für %1</translation>
    </message>
    <message>
        <source>The catalogue has none at this speed</source>
        <translation>Der Katalog hat keinen mit dieser Geschwindigkeit</translation>
    </message>
    <message>
        <source>Network adapters</source>
        <translation>Netzwerkadapter</translation>
    </message>
    <message>
        <source>In place of %1: the difference</source>
        <translation>Statt %1: die Differenz</translation>
    </message>
    <message>
        <source>in place of %1</source>
        <translation>statt %1</translation>
    </message>
    <message>
        <source>Leaf switches, %1 ports</source>
        <translation>Leaf-Switches, %1 Ports</translation>
    </message>
    <message>
        <source>Spine switches, %1 ports</source>
        <translation>Spine-Switches, %1 Ports</translation>
    </message>
    <message>
        <source>Core switches, %1 ports</source>
        <translation>Core-Switches, %1 Ports</translation>
    </message>
    <message>
        <source>Management switches</source>
        <translation>Management-Switches</translation>
    </message>
    <message>
        <source>Two separate networks, A and B</source>
        <translation>Zwei getrennte Netze, A und B</translation>
    </message>
    <message>
        <source>Generic %1-port switch (estimated)</source>
        <translation>Generischer Switch mit %1 Ports (geschätzt)</translation>
    </message>
    <message>
        <source>scaled by port count from %1</source>
        <translation>nach Portzahl umgerechnet aus %1</translation>
    </message>
    <message>
        <source>Spares, %1% of those in use</source>
        <translation>Ersatzteile, %1&#xa0;% der eingesetzten</translation>
    </message>
    <message>
        <source>Adapters</source>
        <translation>Adapter</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>Switches</translation>
    </message>
    <message>
        <source>Transceivers</source>
        <translation>Transceiver</translation>
    </message>
    <message>
        <source>Cables</source>
        <translation>Kabel</translation>
    </message>
    <message>
        <source>Management</source>
        <translation>Management</translation>
    </message>
    <message>
        <source>Spares</source>
        <translation>Ersatzteile</translation>
    </message>
    <message>
        <source>Fabric managers</source>
        <translation>Fabric-Manager</translation>
    </message>
    <message>
        <source>Spares, on the shelf</source>
        <translation>Ersatzteile, auf Lager</translation>
    </message>
    <message>
        <source>Purchase prices before tax and discounts. Not included: the storage itself, racks and their power units, login servers, and installation. Servers are taken to have their storage and front-end adapters. Have the vendor confirm each part number and its coding.</source>
        <translation>Kaufpreise vor Steuern und Rabatten. Nicht enthalten: der Speicher selbst, Racks und ihre Stromverteiler, Login-Server und Installation. Es wird angenommen, dass die Server ihre Speicher- und Frontend-Adapter mitbringen. Lassen Sie sich vom Anbieter jede Artikelnummer und ihre Codierung bestätigen.</translation>
    </message>
    <message>
        <source>At the servers</source>
        <translation>An den Servern</translation>
    </message>
    <message>
        <source>At the switches</source>
        <translation>An den Switches</translation>
    </message>
    <message>
        <source>At the fabric managers</source>
        <translation>An den Fabric-Managern</translation>
    </message>
    <message>
        <source>At the storage arrays</source>
        <translation>An den Speichersystemen</translation>
    </message>
    <message>
        <source>At other hosts</source>
        <translation>An anderen Hosts</translation>
    </message>
    <message>
        <source>To the servers</source>
        <translation>Zu den Servern</translation>
    </message>
    <message>
        <source>Between switches</source>
        <translation>Zwischen Switches</translation>
    </message>
    <message>
        <source>To the fabric managers</source>
        <translation>Zu den Fabric-Managern</translation>
    </message>
    <message>
        <source>To the storage arrays</source>
        <translation>Zu den Speichersystemen</translation>
    </message>
    <message>
        <source>To other hosts</source>
        <translation>Zu anderen Hosts</translation>
    </message>
    <message>
        <source>%1, %2, ends included</source>
        <translation>%1, %2, samt Enden</translation>
    </message>
    <message>
        <source>%1, flat-top</source>
        <translation>%1, Flat-Top</translation>
    </message>
    <message>
        <source>%1, %2, as legs of splitters</source>
        <translation>%1, %2, als Zweige von Splittern</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Optics for %1 between cages of %2 and %3</source>
        <translation>Optik für %1 zwischen Steckplätzen mit %2 und %3</translation>
    </message>
    <message>
        <source>%1, up to %2: the catalogue has none</source>
        <translation>%1, bis %2: nicht im Katalog</translation>
    </message>
    <message>
        <source>To every management port</source>
        <translation>Zu jedem Management-Port</translation>
    </message>
    <message>
        <source>%1 for each further metre, on %2</source>
        <translation>%1 je weiteren Meter, zusätzlich zu %2</translation>
    </message>
    <message>
        <source>From the parts list</source>
        <translation>Aus der Stückliste</translation>
    </message>
    <message>
        <source>Networks</source>
        <translation>Netze</translation>
    </message>
    <message>
        <source>%1 adapters at %2 a year</source>
        <translation>%1 Adapter zu je %2 im Jahr</translation>
    </message>
    <message>
        <source>%1 switches at %2 a year</source>
        <translation>%1 Switches zu je %2 im Jahr</translation>
    </message>
    <message>
        <source>Server support</source>
        <translation>Server-Support</translation>
    </message>
    <message>
        <source>%1 of their price a year, for the %2 years that it does not include</source>
        <translation>Jährlich %1 ihres Preises, für die %2 darin nicht enthaltenen Jahre</translation>
    </message>
    <message>
        <source>Network support</source>
        <translation>Netz-Support</translation>
    </message>
    <message>
        <source>%1 a year of switches, managers and adapters; spares cover the optics</source>
        <translation>Jährlich %1 auf Switches, Manager und Adapter; für die Optik gibt es Ersatzteile</translation>
    </message>
    <message>
        <source>Electricity</source>
        <translation>Strom</translation>
    </message>
    <message>
        <source>%1 on average × PUE %2, at %3 a kWh</source>
        <translation>%1 im Mittel × PUE %2, zu %3 je kWh</translation>
    </message>
    <message>
        <source>Space and cooling</source>
        <translation>Fläche und Kühlung</translation>
    </message>
    <message>
        <source>%1 provided in %2 racks, at %3 a kW and month</source>
        <translation>%1 bereitgestellt in %2 Racks, zu %3 je kW und Monat</translation>
    </message>
    <message>
        <source>%1 people at %2 a year</source>
        <translation>%1 Personen zu je %2 im Jahr</translation>
    </message>
    <message>
        <source>Running the networks</source>
        <translation>Betrieb der Netze</translation>
    </message>
    <message>
        <source>Tuning lossless Ethernet</source>
        <translation>Tuning von verlustfreiem Ethernet</translation>
    </message>
    <message>
        <source>Lossless Ethernet skills</source>
        <translation>Know-how für verlustfreies Ethernet</translation>
    </message>
    <message>
        <source>InfiniBand skills</source>
        <translation>Know-how für InfiniBand</translation>
    </message>
    <message>
        <source>a missing price</source>
        <translation>unbekanntem Preis</translation>
    </message>
    <message>
        <source>Hardware</source>
        <translation>Hardware</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Lizenzen</translation>
    </message>
    <message>
        <source>Support</source>
        <translation>Support</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Fläche</translation>
    </message>
    <message>
        <source>Staff</source>
        <translation>Personal</translation>
    </message>
    <message>
        <source>%1 and %2 cost the same and do the same work.</source>
        <translation>%1 und %2 kosten und leisten gleich viel.</translation>
    </message>
    <message>
        <source>It misses its latency target even for a lone request.</source>
        <translation>Der Entwurf verfehlt sein Latenzziel schon bei einer einzelnen Anfrage.</translation>
    </message>
    <message>
        <source>Cost of a million tokens, at the latency target</source>
        <translation>Kosten je Million Tokens, beim Latenzziel</translation>
    </message>
    <message>
        <source>Cost of a billion tokens</source>
        <translation>Kosten je Milliarde Tokens</translation>
    </message>
    <message>
        <source>The cost of ownership over the tokens of the term</source>
        <translation>Die Gesamtkosten, geteilt durch die Tokens der Laufzeit</translation>
    </message>
    <message>
        <source>Tokens over the term</source>
        <translation>Tokens über die Laufzeit</translation>
    </message>
    <message>
        <source>Tokens per second × goodput × the term × its busy share</source>
        <translation>Tokens pro Sekunde × Goodput × Laufzeit × Auslastung</translation>
    </message>
    <message>
        <source>Cost of the run</source>
        <translation>Kosten des Laufs</translation>
    </message>
    <message>
        <source>Its tokens × the cost of a billion</source>
        <translation>Seine Tokens × die Kosten je Milliarde</translation>
    </message>
    <message>
        <source>The tokens over one job&apos;s tokens per second and the goodput</source>
        <translation>Die Tokens, geteilt durch die Tokens pro Sekunde eines Jobs und den Goodput</translation>
    </message>
    <message>
        <source>Recovery</source>
        <translation>Wiederanlauf</translation>
    </message>
    <message>
        <source>From the catalogue</source>
        <translation>Aus dem Katalog</translation>
    </message>
    <message>
        <source>The share of time in which a copy of the model is up</source>
        <translation>Der Zeitanteil, in dem eine Kopie des Modells läuft</translation>
    </message>
    <message>
        <source>What these losses leave of the time, in a seeded Monte Carlo</source>
        <translation>Was diese Verluste von der Zeit übrig lassen, in einer Monte-Carlo-Simulation mit festem Startwert</translation>
    </message>
    <message>
        <source>Each interruption&apos;s restart, and reading the weights</source>
        <translation>Der Neustart nach jeder Unterbrechung und das Lesen der Gewichte</translation>
    </message>
    <message>
        <source>Whole copies of the model that lack a server</source>
        <translation>Ganze Kopien des Modells, denen ein Server fehlt</translation>
    </message>
    <message>
        <source>All since the last whole checkpoint, at each interruption</source>
        <translation>Bei jeder Unterbrechung alles seit dem letzten vollständigen Checkpoint</translation>
    </message>
    <message>
        <source>Flaps, and the step beside slow or dead links and reset switches. No measurement checks it.</source>
        <translation>Flattern sowie der Schritt bei langsamen oder toten Links und zurückgesetzten Switches. Durch keine Messung geprüft.</translation>
    </message>
    <message>
        <source>Interruptions a day</source>
        <translation>Unterbrechungen pro Tag</translation>
    </message>
    <message>
        <source>Counted in the Monte Carlo; these are the means that it draws from</source>
        <translation>In der Monte-Carlo-Simulation gezählt; sie zieht aus diesen Mittelwerten</translation>
    </message>
    <message>
        <source>%1 × %2 a year</source>
        <translation>%1 × %2 im Jahr</translation>
    </message>
    <message>
        <source>Failure rates</source>
        <translation>Ausfallraten</translation>
    </message>
    <message>
        <source>Worst slowdown by other jobs</source>
        <translation>Größte Verlangsamung durch andere Jobs</translation>
    </message>
    <message>
        <source>A job&apos;s step beside the others, over its step alone. No measurement checks it.</source>
        <translation>Der Schritt eines Jobs neben den anderen, geteilt durch seinen Schritt allein. Durch keine Messung geprüft.</translation>
    </message>
    <message>
        <source>Job %1</source>
        <translation>Job %1</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 gegenüber %2</translation>
    </message>
    <message>
        <source>Of simulated requests that arrive at random and are batched step by step; half keep within %1. %2</source>
        <translation>Aus simulierten Anfragen, die zufällig eintreffen und Schritt für Schritt gebündelt werden; die Hälfte braucht höchstens %1. %2</translation>
    </message>
    <message>
        <source>Requests a second within the target</source>
        <translation>Anfragen pro Sekunde innerhalb des Ziels</translation>
    </message>
    <message>
        <source>The highest simulated load at which 99 in 100 requests keep to both targets</source>
        <translation>Die höchste simulierte Last, bei der 99 von 100 Anfragen beide Ziele einhalten</translation>
    </message>
    <message>
        <source>Mean step of a copy</source>
        <translation>Mittlerer Schritt einer Kopie</translation>
    </message>
    <message>
        <source>A token for each of %1 requests, and %2 tokens of prompts</source>
        <translation>Je ein Token für %1 Anfragen, dazu %2 Tokens aus Prompts</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Aufteilung</translation>
    </message>
    <message>
        <source>Each kernel&apos;s arithmetic or its reading of weights and cache, and its launch</source>
        <translation>Je Kernel das Rechnen oder das Lesen von Gewichten und Cache, dazu sein Start</translation>
    </message>
    <message>
        <source>What exchanges would add even on a perfect fabric</source>
        <translation>Was der Datenaustausch selbst auf einer perfekten Fabric kosten würde</translation>
    </message>
    <message>
        <source>Tokens per second</source>
        <translation>Tokens pro Sekunde</translation>
    </message>
    <message>
        <source>The requests a second × the tokens of an answer</source>
        <translation>Anfragen pro Sekunde × Tokens einer Antwort</translation>
    </message>
    <message>
        <source>For each job, batch × sequence length over its step; summed</source>
        <translation>Je Job Batch × Sequenzlänge, geteilt durch seine Schrittzeit; summiert</translation>
    </message>
    <message>
        <source>Batch × sequence length, over the step</source>
        <translation>Batch × Sequenzlänge, geteilt durch die Schrittzeit</translation>
    </message>
    <message>
        <source>Useful GPU compute (MFU)</source>
        <translation>Nutzbare GPU-Leistung (MFU)</translation>
    </message>
    <message>
        <source>FLOPs for a token × tokens per second, over the GPUs × their peak</source>
        <translation>FLOPs je Token × Tokens pro Sekunde, geteilt durch (GPUs × Spitzenleistung)</translation>
    </message>
    <message>
        <source>FLOPs for a token</source>
        <translation>FLOPs je Token</translation>
    </message>
    <message>
        <source>Six for each weight that it visits, plus causal attention</source>
        <translation>Sechs je durchlaufenes Gewicht, dazu kausale Attention</translation>
    </message>
    <message>
        <source>Peak of one GPU</source>
        <translation>Spitzenleistung einer GPU</translation>
    </message>
    <message>
        <source>%1 TFLOP/s</source>
        <translation>%1 TFLOP/s</translation>
    </message>
    <message>
        <source>Dense, in %1</source>
        <translation>Ohne Sparsity, in %1</translation>
    </message>
    <message>
        <source>One micro-batch on the mean stage</source>
        <translation>Ein Mikro-Batch auf der durchschnittlichen Stufe</translation>
    </message>
    <message>
        <source>Its kernels, each from its FLOPs, its memory traffic and its launch</source>
        <translation>Seine Kernel, jeweils aus FLOPs, Speicherzugriffen und Start</translation>
    </message>
    <message>
        <source>The fastest that fits: %1</source>
        <translation>Die schnellste, die passt: %1</translation>
    </message>
    <message>
        <source>Time per training step</source>
        <translation>Zeit je Trainingsschritt</translation>
    </message>
    <message>
        <source>The sum of its parts. %1</source>
        <translation>Die Summe der Teile. %1</translation>
    </message>
    <message>
        <source>All micro-batches, the update, and the host&apos;s work once a step</source>
        <translation>Alle Mikro-Batches, das Update und einmal je Schritt die Arbeit des Hosts</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>Update</translation>
    </message>
    <message>
        <source>Adam&apos;s memory traffic</source>
        <translation>Die Speicherzugriffe von Adam</translation>
    </message>
    <message>
        <source>(stages − 1) / chunks × one micro-batch</source>
        <translation>(Stufen − 1) / Abschnitte × ein Mikro-Batch</translation>
    </message>
    <message>
        <source>Uneven stages, and √(2 ln GPUs) deviations of the GPUs&apos; speeds</source>
        <translation>Ungleiche Stufen und √(2 ln GPUs) Standardabweichungen des GPU-Tempos</translation>
    </message>
    <message>
        <source>Fabric wait</source>
        <translation>Warten auf Fabric</translation>
    </message>
    <message>
        <source>What compute does not hide of each exchange. No measurement checks it.</source>
        <translation>Was das Rechnen von jedem Austausch nicht verdeckt. Durch keine Messung geprüft.</translation>
    </message>
    <message>
        <source>%1: %2 in a step, of %3 each, from the flow engine</source>
        <translation>%1: %2 pro Schritt zu je %3, aus dem Flussmodell</translation>
    </message>
    <message>
        <source>A perfect fabric would save</source>
        <translation>Eine perfekte Fabric würde sparen</translation>
    </message>
    <message>
        <source>One less the ratio of these two</source>
        <translation>Eins minus das Verhältnis dieser beiden</translation>
    </message>
    <message>
        <source>Step on a perfect fabric</source>
        <translation>Schritt auf perfekter Fabric</translation>
    </message>
    <message>
        <source>With no time on the wire, in the layout that is then fastest</source>
        <translation>Ohne Zeit auf der Leitung, in der dann schnellsten Aufteilung</translation>
    </message>
    <message>
        <source>These GPUs need no fabric.</source>
        <translation>Diese GPUs brauchen keine Fabric.</translation>
    </message>
    <message>
        <source>Over all packets of a step: the hosts, and each link, switch and queue on the path</source>
        <translation>Über alle Pakete eines Schritts: die Hosts sowie alle Links, Switches und Warteschlangen auf dem Pfad</translation>
    </message>
    <message>
        <source>Both hosts</source>
        <translation>Beide Hosts</translation>
    </message>
    <message>
        <source>Derived from https://arxiv.org/abs/2505.09343</source>
        <translation>Abgeleitet aus https://arxiv.org/abs/2505.09343</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>5 ns a metre on the floor plan, and 100 ns each for error correction</source>
        <translation>5 ns je Meter im Hallenplan und je Link 100 ns für die Fehlerkorrektur</translation>
    </message>
    <message>
        <source>Cost of ownership</source>
        <translation>Gesamtkosten</translation>
    </message>
    <message>
        <source>The sum of these over the term, with no discounting or resale</source>
        <translation>Die Summe dieser Posten über die Laufzeit, ohne Abzinsung und Wiederverkauf</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>fehlt</translation>
    </message>
    <message>
        <source>Purchase price</source>
        <translation>Kaufpreis</translation>
    </message>
    <message>
        <source>Network price</source>
        <translation>Netzpreis</translation>
    </message>
    <message>
        <source>The sum of the networks</source>
        <translation>Die Summe der Netze</translation>
    </message>
    <message>
        <source>The sum of its parts</source>
        <translation>Die Summe der Teile</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>%1 each. %2</source>
        <translation>Je %1. %2</translation>
    </message>
    <message>
        <source>A choice of this design</source>
        <translation>In diesem Entwurf gewählt</translation>
    </message>
    <message>
        <source>Fitted constants</source>
        <translation>Kalibrierte Konstanten</translation>
    </message>
    <message>
        <source>Set on the published runs and collectives in the evidence</source>
        <translation>An den veröffentlichten Läufen und Kollektiven in den Belegen kalibriert</translation>
    </message>
    <message>
        <source>Tail latency (p99)</source>
        <translation>Tail-Latenz (p99)</translation>
    </message>
    <message>
        <source>Typical latency (p50)</source>
        <translation>Typische Latenz (p50)</translation>
    </message>
    <message>
        <source>Time to first token (p99)</source>
        <translation>Zeit bis zum ersten Token (p99)</translation>
    </message>
    <message>
        <source>Time per token (p99)</source>
        <translation>Zeit je Token (p99)</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>Zusammen</translation>
    </message>
    <message>
        <source>%1 cannot be added: %2</source>
        <translation>%1 lässt sich nicht hinzurechnen: %2</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPUs</translation>
    </message>
    <message>
        <source>Racks</source>
        <translation>Racks</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Leistung</translation>
    </message>
    <message>
        <source>Purchase</source>
        <translation>Kauf</translation>
    </message>
    <message>
        <source>Of it, networks</source>
        <translation>Davon Netze</translation>
    </message>
    <message>
        <source>Over the term</source>
        <translation>Über die Laufzeit</translation>
    </message>
    <message>
        <source>A year</source>
        <translation>Pro Jahr</translation>
    </message>
    <message>
        <source>Trains, tokens/s</source>
        <translation>Training, Tokens/s</translation>
    </message>
    <message>
        <source>Serves, tokens/s</source>
        <translation>Inferenz, Tokens/s</translation>
    </message>
    <message>
        <source>%1 %2 GPUs</source>
        <translation>%1 GPUs vom Typ %2</translation>
    </message>
    <message>
        <source>%1 with no fabric</source>
        <translation>%1 ohne Fabric</translation>
    </message>
    <message>
        <source>%1 on %2 at %3 each (%4)</source>
        <translation>%1 an %2 mit je %3 (%4)</translation>
    </message>
    <message>
        <source>%1 is quoted or entered by us</source>
        <translation>%1 auf Angebote oder eigene Eingaben</translation>
    </message>
    <message>
        <source>%1 is at published prices</source>
        <translation>%1 auf veröffentlichte Preise</translation>
    </message>
    <message>
        <source>%1 is estimated</source>
        <translation>%1 auf Schätzungen</translation>
    </message>
    <message>
        <source>%1 (of %2)</source>
        <translation>%1 (Stand %2)</translation>
    </message>
    <message>
        <source>%1 (of %2 to %3)</source>
        <translation>%1 (Stand %2 bis %3)</translation>
    </message>
    <message>
        <source>Of the purchase price, %1.</source>
        <translation>Vom Kaufpreis entfallen %1.</translation>
    </message>
    <message>
        <source>Nothing is quoted yet.</source>
        <translation>Es liegt noch kein Angebot vor.</translation>
    </message>
    <message>
        <source>Lines without a price, which the total leaves out: %1.</source>
        <translation>Positionen ohne Preis, die in der Summe fehlen: %1.</translation>
    </message>
    <message>
        <source>Negotiate, or buy fewer GPUs.</source>
        <translation>Verhandeln oder weniger GPUs kaufen.</translation>
    </message>
    <message>
        <source>Some parts have no price, so the cost is too low.</source>
        <translation>Einige Teile haben keinen Preis, die Kosten sind also zu niedrig angesetzt.</translation>
    </message>
    <message>
        <source>Have them quoted first.</source>
        <translation>Zuerst Angebote dafür einholen.</translation>
    </message>
    <message>
        <source>Buy more GPUs, or relax the target.</source>
        <translation>Mehr GPUs kaufen oder das Ziel lockern.</translation>
    </message>
    <message>
        <source>Secure the power before ordering.</source>
        <translation>Vor der Bestellung die Stromversorgung sichern.</translation>
    </message>
    <message>
        <source>Ask for a trial, and hold payment until acceptance.</source>
        <translation>Eine Teststellung verlangen und erst nach der Abnahme zahlen.</translation>
    </message>
    <message>
        <source>The fabric is left untuned.</source>
        <translation>Die Fabric bleibt ohne Tuning.</translation>
    </message>
    <message>
        <source>Put tuning and training in the contract.</source>
        <translation>Tuning und Schulung in den Vertrag aufnehmen.</translation>
    </message>
    <message>
        <source>%1 has one dominant supplier, who sets prices and lead times.</source>
        <translation>Bei %1 dominiert ein Lieferant, der Preise und Lieferzeiten bestimmt.</translation>
    </message>
    <message>
        <source>Throughput is simulated, and the serving software can move it by half.</source>
        <translation>Der Durchsatz ist simuliert, und die Inferenzsoftware kann ihn um die Hälfte verändern.</translation>
    </message>
    <message>
        <source>Run our own load as an acceptance test.</source>
        <translation>Unsere eigene Last als Abnahmetest fahren.</translation>
    </message>
    <message>
        <source>Run our own job as an acceptance test.</source>
        <translation>Unseren eigenen Job als Abnahmetest fahren.</translation>
    </message>
    <message>
        <source>The costs assume work for %1 of all hours. Each tenth of the term spent idle wastes about %2.</source>
        <translation>Die Kosten setzen Arbeit in %1 aller Stunden voraus. Jedes Zehntel der Laufzeit im Leerlauf verschwendet etwa %2.</translation>
    </message>
    <message>
        <source>The hall must provide up to %1 in %2 racks by delivery.</source>
        <translation>Die Halle muss bei Lieferung bis zu %1 in %2 Racks bereitstellen.</translation>
    </message>
    <message>
        <source>Confirm power and cooling before ordering.</source>
        <translation>Vor der Bestellung Strom und Kühlung bestätigen lassen.</translation>
    </message>
    <message>
        <source>Finance</source>
        <translation>Finanzen</translation>
    </message>
    <message>
        <source>Procurement</source>
        <translation>Einkauf</translation>
    </message>
    <message>
        <source>Network team</source>
        <translation>Netzwerkteam</translation>
    </message>
    <message>
        <source>ML team</source>
        <translation>ML-Team</translation>
    </message>
    <message>
        <source>Facilities</source>
        <translation>Haustechnik</translation>
    </message>
    <message>
        <source>the cluster serves, and does not train</source>
        <translation>der Cluster dient der Inferenz, nicht dem Training</translation>
    </message>
    <message>
        <source>experts on other servers make every token wait for the fabric</source>
        <translation>Experten auf anderen Servern lassen jedes Token auf die Fabric warten</translation>
    </message>
    <message>
        <source>the team runs Ethernet today</source>
        <translation>das Team betreibt heute Ethernet</translation>
    </message>
    <message>
        <source>one job spans a dedicated cluster</source>
        <translation>ein einziger Job belegt einen eigenen Cluster</translation>
    </message>
    <message>
        <source>the model has over 100 billion parameters</source>
        <translation>das Modell hat über 100 Milliarden Parameter</translation>
    </message>
    <message>
        <source>it is an expert model</source>
        <translation>es ist ein Expertenmodell</translation>
    </message>
    <message>
        <source>runs last weeks</source>
        <translation>die Läufe dauern Wochen</translation>
    </message>
    <message>
        <source>nobody in the team has run lossless Ethernet</source>
        <translation>niemand im Team hat verlustfreies Ethernet betrieben</translation>
    </message>
    <message>
        <source>the cluster is shared</source>
        <translation>der Cluster wird gemeinsam genutzt</translation>
    </message>
    <message>
        <source>the model has at most 13 billion parameters</source>
        <translation>das Modell hat höchstens 13 Milliarden Parameter</translation>
    </message>
    <message>
        <source>runs are short</source>
        <translation>die Läufe sind kurz</translation>
    </message>
    <message>
        <source>it has network engineers of its own</source>
        <translation>es gibt eigene Netzwerkingenieure</translation>
    </message>
    <message>
        <source>For %1: %2.</source>
        <translation>Für %1 spricht: %2.</translation>
    </message>
    <message>
        <source>All of these designs follow them.</source>
        <translation>Alle diese Entwürfe folgen ihnen.</translation>
    </message>
    <message>
        <source>The simulation agrees.</source>
        <translation>Die Simulation bestätigt das.</translation>
    </message>
    <message>
        <source>The simulation finds %1 and %2 too close to call.</source>
        <translation>In der Simulation liegen %1 und %2 zu nah beieinander für ein Urteil.</translation>
    </message>
    <message>
        <source>A snapshot needs a name of 1 to %1 characters.</source>
        <translation>Eine Momentaufnahme braucht einen Namen mit 1 bis %1 Zeichen.</translation>
    </message>
    <message>
        <source>The project already has a snapshot named %1.</source>
        <translation>Das Projekt hat schon eine Momentaufnahme namens %1.</translation>
    </message>
    <message>
        <source>A project holds at most %1 snapshots.</source>
        <translation>Ein Projekt fasst höchstens %1 Momentaufnahmen.</translation>
    </message>
    <message>
        <source>+%1</source>
        <translation>+%1</translation>
    </message>
    <message>
        <source>−%1</source>
        <translation>−%1</translation>
    </message>
    <message>
        <source>Fabric price of %1</source>
        <translation>Fabric-Preis von %1</translation>
    </message>
    <message>
        <source>Server price of %1</source>
        <translation>Serverpreis von %1</translation>
    </message>
    <message>
        <source>Server price</source>
        <translation>Serverpreis</translation>
    </message>
    <message>
        <source>Waiting for the fabric</source>
        <translation>Warten auf die Fabric</translation>
    </message>
    <message>
        <source>Speed of the software</source>
        <translation>Tempo der Software</translation>
    </message>
    <message>
        <source>Time lost to failures</source>
        <translation>Zeitverlust durch Ausfälle</translation>
    </message>
    <message>
        <source>on time</source>
        <translation>pünktlich</translation>
    </message>
    <message>
        <source>%1 weeks late</source>
        <translation>%1 Wochen später</translation>
    </message>
    <message>
        <source>Delivery of %1</source>
        <translation>Lieferung von %1</translation>
    </message>
    <message>
        <source>as now</source>
        <translation>wie jetzt</translation>
    </message>
    <message>
        <source>Tuning of RoCEv2</source>
        <translation>Tuning von RoCEv2</translation>
    </message>
    <message>
        <source>tuned</source>
        <translation>mit Tuning</translation>
    </message>
    <message>
        <source>untuned</source>
        <translation>ohne Tuning</translation>
    </message>
    <message>
        <source>One dominant supplier of switches and adapters.</source>
        <translation>Ein dominierender Lieferant für Switches und Adapter.</translation>
    </message>
    <message>
        <source>Long proven. Most published runs use it.</source>
        <translation>Lange bewährt. Die meisten veröffentlichten Läufe nutzen es.</translation>
    </message>
    <message>
        <source>Many makers of switches, adapters and optics.</source>
        <translation>Viele Hersteller von Switches, Adaptern und Optik.</translation>
    </message>
    <message>
        <source>Proven at the largest scale by teams that tune it.</source>
        <translation>In größtem Maßstab bewährt, bei Teams, die das Tuning leisten.</translation>
    </message>
    <message>
        <source>One supplier for the whole. The parts also run plain RoCEv2.</source>
        <translation>Ein Lieferant für alles. Die Teile beherrschen auch einfaches RoCEv2.</translation>
    </message>
    <message>
        <source>In service at large sites, but with no independent measurements.</source>
        <translation>An großen Standorten im Einsatz, aber ohne unabhängige Messungen.</translation>
    </message>
    <message>
        <source>Many makers have joined, and their products are at varying stages.</source>
        <translation>Viele Hersteller sind beteiligt, ihre Produkte sind unterschiedlich weit.</translation>
    </message>
    <message>
        <source>Every maker.</source>
        <translation>Alle Hersteller.</translation>
    </message>
    <message>
        <source>None.</source>
        <translation>Keine.</translation>
    </message>
    <message>
        <source>Proven everywhere, but seldom used for training across servers.</source>
        <translation>Überall bewährt, aber selten für Training über mehrere Server genutzt.</translation>
    </message>
    <message>
        <source>The server&apos;s maker alone.</source>
        <translation>Nur der Hersteller des Servers.</translation>
    </message>
    <message>
        <source>That of the GPUs.</source>
        <translation>Wie bei den GPUs.</translation>
    </message>
    <message>
        <source>No fabric to run.</source>
        <translation>Keine Fabric zu betreiben.</translation>
    </message>
    <message>
        <source>Long proven.</source>
        <translation>Lange bewährt.</translation>
    </message>
    <message>
        <source>fibre</source>
        <translation>Glasfaser</translation>
    </message>
    <message>
        <source>optics</source>
        <translation>Optik</translation>
    </message>
    <message>
        <source>NICs</source>
        <translation>NICs</translation>
    </message>
    <message>
        <source>switches</source>
        <translation>Switches</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Keeps %1.</source>
        <translation>Weiter nutzbar: %1.</translation>
    </message>
    <message>
        <source>Replaces %1.</source>
        <translation>Zu ersetzen: %1.</translation>
    </message>
    <message>
        <source>There is none to change.</source>
        <translation>Es gibt keine, die zu wechseln wäre.</translation>
    </message>
    <message>
        <source>The same design cannot be built on %1.</source>
        <translation>Derselbe Entwurf lässt sich mit %1 nicht bauen.</translation>
    </message>
    <message>
        <source>Worked out only for generated fabrics of up to %1 GPUs.</source>
        <translation>Wird nur für generierte Fabrics mit bis zu %1 GPUs berechnet.</translation>
    </message>
    <message>
        <source>Needs a fabric.</source>
        <translation>Braucht eine Fabric.</translation>
    </message>
    <message>
        <source>Still needs no fabric.</source>
        <translation>Braucht weiterhin keine Fabric.</translation>
    </message>
    <message>
        <source>Fits the same switch.</source>
        <translation>Passt an denselben Switch.</translation>
    </message>
    <message>
        <source>These switches cannot join twice the GPUs.</source>
        <translation>Diese Switches können nicht doppelt so viele GPUs verbinden.</translation>
    </message>
    <message>
        <source>Supply base</source>
        <translation>Lieferanten</translation>
    </message>
    <message>
        <source>Maturity</source>
        <translation>Reife</translation>
    </message>
    <message>
        <source>They do different work. Together, their %1 GPUs cost %2 to buy and %3 a year to own.</source>
        <translation>Sie leisten verschiedene Arbeit. Zusammen kosten ihre %1 GPUs im Kauf %2, bei Gesamtkosten von %3 im Jahr.</translation>
    </message>
    <message>
        <source>The price of %1 leaves out networks that exist already.</source>
        <translation>Der Preis von %1 enthält bereits vorhandene Netze nicht.</translation>
    </message>
    <message>
        <source>%1 (%2 to %3)</source>
        <translation>%1 (%2 bis %3)</translation>
    </message>
    <message>
        <source>Nothing to compare yet</source>
        <translation>Noch nichts zu vergleichen</translation>
    </message>
    <message>
        <source>Bought together, so there is no verdict</source>
        <translation>Gemeinsam gekauft, daher kein Urteil</translation>
    </message>
    <message>
        <source>No verdict: the workloads differ</source>
        <translation>Kein Urteil: Die Workloads sind verschieden</translation>
    </message>
    <message>
        <source>No verdict: prices are missing</source>
        <translation>Kein Urteil: Es fehlen Preise</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 gewinnt</translation>
    </message>
    <message>
        <source>Too close to call between %1 and %2 others</source>
        <translation>Kein klarer Sieger zwischen %1 und %2 weiteren</translation>
    </message>
    <message>
        <source>Too close to call between %1 and %2</source>
        <translation>Kein klarer Sieger zwischen %1 und %2</translation>
    </message>
    <message>
        <source>A comparison needs two designs that can be built.</source>
        <translation>Ein Vergleich braucht zwei Entwürfe, die sich bauen lassen.</translation>
    </message>
    <message>
        <source>%1 looks cheapest, but some of its prices are missing. Enter them in the catalogue.</source>
        <translation>%1 scheint am günstigsten, doch einige Preise fehlen. Tragen Sie diese im Katalog ein.</translation>
    </message>
    <message>
        <source>%1 Let quotes, suppliers and your team&apos;s skills decide.</source>
        <translation>%1 Entscheiden Sie nach Angeboten, Lieferanten und dem Know-how Ihres Teams.</translation>
    </message>
    <message>
        <source>the same</source>
        <translation>dasselbe</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>%1 mehr</translation>
    </message>
    <message>
        <source>%1 less</source>
        <translation>%1 weniger</translation>
    </message>
    <message>
        <source>%1 fewer</source>
        <translation>%1 weniger</translation>
    </message>
    <message>
        <source>%1 faster</source>
        <translation>%1 schneller</translation>
    </message>
    <message>
        <source>%1 slower</source>
        <translation>%1 langsamer</translation>
    </message>
    <message>
        <source>as many</source>
        <translation>ebenso viele</translation>
    </message>
    <message>
        <source>as fast</source>
        <translation>ebenso schnell</translation>
    </message>
    <message>
        <source>%1 is left out: %2</source>
        <translation>%1 bleibt außen vor: %2</translation>
    </message>
    <message>
        <source>Prices are missing for %1.</source>
        <translation>Für %1 fehlen Preise.</translation>
    </message>
    <message>
        <source>A what-if: %1 on %2 %3</source>
        <translation>Was wäre wenn: %1 auf %2 %3</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Andere</translation>
    </message>
    <message>
        <source>Sets flow control, congestion control and their settings as RoCE is commonly run.</source>
        <translation>Setzt Flusskontrolle, Staukontrolle und deren Einstellungen so, wie RoCE üblicherweise betrieben wird.</translation>
    </message>
    <message>
        <source>Mark from, kB</source>
        <translation>Markieren ab, kB</translation>
    </message>
    <message>
        <source>DCQCN: the queue at which a switch starts to mark packets (Kmin).</source>
        <translation>DCQCN: die Länge der Warteschlange, ab der ein Switch Pakete markiert (Kmin).</translation>
    </message>
    <message>
        <source>Mark all from, kB</source>
        <translation>Alle mark. ab, kB</translation>
    </message>
    <message>
        <source>DCQCN: the queue above which every packet is marked (Kmax).</source>
        <translation>DCQCN: die Länge der Warteschlange, oberhalb der jedes Paket markiert wird (Kmax).</translation>
    </message>
    <message>
        <source>Marked there, %</source>
        <translation>Dort markiert,&#xa0;%</translation>
    </message>
    <message>
        <source>DCQCN: the share of packets that is marked just below that (Pmax).</source>
        <translation>DCQCN: der Anteil der Pakete, der knapp darunter markiert wird (Pmax).</translation>
    </message>
    <message>
        <source>First cut, %</source>
        <translation>Erste Senkung,&#xa0;%</translation>
    </message>
    <message>
        <source>DCQCN: the share of its rate that a sender gives up at first (half the initial alpha).</source>
        <translation>DCQCN: der Anteil seiner Rate, den ein Sender zuerst aufgibt (die Hälfte des anfänglichen Alpha).</translation>
    </message>
    <message>
        <source>Cut every, µs</source>
        <translation>Senken alle, µs</translation>
    </message>
    <message>
        <source>DCQCN: the least time between two cuts of a sender&apos;s rate.</source>
        <translation>DCQCN: die Mindestzeit zwischen zwei Senkungen der Rate eines Senders.</translation>
    </message>
    <message>
        <source>Raise every, µs</source>
        <translation>Anheben alle, µs</translation>
    </message>
    <message>
        <source>DCQCN: the time without a cut after which a sender raises its rate.</source>
        <translation>DCQCN: die Zeit ohne Senkung, nach der ein Sender seine Rate anhebt.</translation>
    </message>
    <message>
        <source>Raise by, Mb/s</source>
        <translation>Anheben um, Mb/s</translation>
    </message>
    <message>
        <source>DCQCN: the step by which a sender raises its target rate.</source>
        <translation>DCQCN: der Schritt, um den ein Sender seine Zielrate anhebt.</translation>
    </message>
    <message>
        <source>Flow control</source>
        <translation>Flusskontrolle</translation>
    </message>
    <message>
        <source>What stops a switch&apos;s buffer from overflowing, hop by hop.</source>
        <translation>Was von Hop zu Hop verhindert, dass der Puffer eines Switches überläuft.</translation>
    </message>
    <message>
        <source>Rate control</source>
        <translation>Staukontrolle</translation>
    </message>
    <message>
        <source>Congestion control: what slows the senders when a queue grows.</source>
        <translation>Staukontrolle: was die Sender bremst, wenn eine Warteschlange wächst.</translation>
    </message>
    <message>
        <source>Buffer, MB</source>
        <translation>Puffer, MB</translation>
    </message>
    <message>
        <source>Each switch&apos;s packet buffer, in place of its own. The price stays.</source>
        <translation>Der Paketpuffer jedes Switches, anstelle seines eigenen. Der Preis bleibt gleich.</translation>
    </message>
    <message>
        <source>A link resends a corrupted packet itself, so the sender never misses it.</source>
        <translation>Ein Link wiederholt ein beschädigtes Paket selbst, sodass der Sender keinen Verlust bemerkt.</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Auf</translation>
    </message>
    <message>
        <source>Pause at, kB</source>
        <translation>Pause ab, kB</translation>
    </message>
    <message>
        <source>PFC: what a switch holds from one port before it pauses it. Automatic is an eighth of the free buffer.</source>
        <translation>PFC: was ein Switch von einem Port puffert, bevor er ihn anhält. Automatisch ist ein Achtel des freien Puffers.</translation>
    </message>
    <message>
        <source>Headroom, kB</source>
        <translation>Reserve, kB</translation>
    </message>
    <message>
        <source>PFC: the room for what still arrives after a pause. Too little loses packets.</source>
        <translation>PFC: der Platz (Headroom) für das, was nach einer Pause noch eintrifft. Ist er zu klein, gehen Pakete verloren.</translation>
    </message>
    <message>
        <source>A design holds at most %1 GPUs.</source>
        <translation>Ein Entwurf fasst höchstens %1 GPUs.</translation>
    </message>
    <message>
        <source>Design</source>
        <translation>Entwurf</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>Zeichnung</translation>
    </message>
    <message>
        <source>RoCE example</source>
        <translation>RoCE-Beispiel</translation>
    </message>
    <message>
        <source>A drawing holds at most %1 devices and %2 links.</source>
        <translation>Eine Zeichnung fasst höchstens %1 Geräte und %2 Links.</translation>
    </message>
    <message>
        <source>1,024 GPUs: InfiniBand against RoCE</source>
        <translation>1.024 GPUs: InfiniBand gegen RoCE</translation>
    </message>
    <message>
        <source>RoCE, tuned</source>
        <translation>RoCE mit Tuning</translation>
    </message>
    <message>
        <source>A small fine-tuning cluster</source>
        <translation>Ein kleiner Cluster für Fine-Tuning</translation>
    </message>
    <message>
        <source>How little network will do for 64 GPUs and a model of 8 billion parameters?</source>
        <translation>Wie wenig Netz genügt für 64 GPUs und ein Modell mit 8 Milliarden Parametern?</translation>
    </message>
    <message>
        <source>InfiniBand 400G</source>
        <translation>InfiniBand 400G</translation>
    </message>
    <message>
        <source>RoCE 200G</source>
        <translation>RoCE 200G</translation>
    </message>
    <message>
        <source>TCP 100G</source>
        <translation>TCP 100G</translation>
    </message>
    <message>
        <source>An expert model on a thin fabric</source>
        <translation>Ein Expertenmodell auf schmaler Fabric</translation>
    </message>
    <message>
        <source>RoCE, full uplinks</source>
        <translation>RoCE, alle Uplinks</translation>
    </message>
    <message>
        <source>RoCE, a third</source>
        <translation>RoCE, ein Drittel</translation>
    </message>
    <message>
        <source>RoCE, a seventh</source>
        <translation>RoCE, ein Siebtel</translation>
    </message>
    <message>
        <source>A frontier cluster</source>
        <translation>Ein Cluster für Spitzenmodelle</translation>
    </message>
    <message>
        <source>Three tiers of InfiniBand, or two tiers of Ethernet in two planes, for 16,384 GPUs?</source>
        <translation>Drei Stufen InfiniBand oder zwei Stufen Ethernet in zwei Ebenen für 16.384 GPUs?</translation>
    </message>
    <message>
        <source>Spectrum-X, two planes</source>
        <translation>Spectrum-X, zwei Ebenen</translation>
    </message>
    <message>
        <source>InfiniBand, thin core</source>
        <translation>InfiniBand, schmaler Core</translation>
    </message>
    <message>
        <source>Does serving a model of 70 billion parameters need a fabric at all?</source>
        <translation>Braucht die Inferenz eines Modells mit 70 Milliarden Parametern überhaupt eine Fabric?</translation>
    </message>
    <message>
        <source>RoCE, prefill apart</source>
        <translation>RoCE, Prefill getrennt</translation>
    </message>
    <message>
        <source>InfiniBand, prefill apart</source>
        <translation>InfiniBand, Prefill getrennt</translation>
    </message>
    <message>
        <source>A shared cloud</source>
        <translation>Eine gemeinsam genutzte Cloud</translation>
    </message>
    <message>
        <source>What do four scattered tenants do to each other, and which fabric keeps them apart?</source>
        <translation>Wie stören sich vier verstreute Mandanten, und welche Fabric hält sie auseinander?</translation>
    </message>
    <message>
        <source>RoCE, thin uplinks</source>
        <translation>RoCE, wenige Uplinks</translation>
    </message>
    <message>
        <source>Spectrum-X, full uplinks</source>
        <translation>Spectrum-X, alle Uplinks</translation>
    </message>
    <message>
        <source>Train on one fabric, serve on another</source>
        <translation>Training und Inferenz auf zwei Fabrics</translation>
    </message>
    <message>
        <source>What do a training cluster and a serving one come to together?</source>
        <translation>Was kosten ein Trainings- und ein Inferenzcluster zusammen?</translation>
    </message>
    <message>
        <source>Training, InfiniBand</source>
        <translation>Training, InfiniBand</translation>
    </message>
    <message>
        <source>Serving, RoCE</source>
        <translation>Inferenz, RoCE</translation>
    </message>
    <message>
        <source>expected down, half-speed, flapping, bit-errors or default-settings, a colon and a place, such as “down:Spine 3”, “half-speed:Leaf 2&gt;Spine 1#3” or “flapping:Server 4#2”, found %1.</source>
        <translation>erwartet: down, half-speed, flapping, bit-errors oder default-settings, ein Doppelpunkt und ein Ort, etwa „down:Spine 3“, „half-speed:Leaf 2&gt;Spine 1#3“ oder „flapping:Server 4#2“; gefunden: %1.</translation>
    </message>
    <message>
        <source>A design lists at most %1 faults.</source>
        <translation>Ein Entwurf enthält höchstens %1 Störungen.</translation>
    </message>
    <message>
        <source>down</source>
        <translation>ausgefallen</translation>
    </message>
    <message>
        <source>flapping</source>
        <translation>flattert</translation>
    </message>
    <message>
        <source>bit errors</source>
        <translation>Bitfehler</translation>
    </message>
    <message>
        <source>default settings</source>
        <translation>Werkseinstellungen</translation>
    </message>
    <message>
        <source>%1 – %2, link %3</source>
        <translation>%1 – %2, Link %3</translation>
    </message>
    <message>
        <source>Plane %1</source>
        <translation>Ebene %1</translation>
    </message>
    <message>
        <source>expected %1, found %2.</source>
        <translation>erwartet: %1; gefunden: %2.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>eine Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>a ratio from %1 to %2</source>
        <translation>ein Verhältnis von %1 bis %2</translation>
    </message>
    <message>
        <source>auto or a whole number from %1 to %2</source>
        <translation>auto oder eine ganze Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>eine ganze Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>einer der Werte %1</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Server</translation>
    </message>
    <message>
        <source>The network that joins the servers&apos; GPUs.</source>
        <translation>Das Netz, das die GPUs der Server verbindet.</translation>
    </message>
    <message>
        <source>Speed per GPU</source>
        <translation>Rate je GPU</translation>
    </message>
    <message>
        <source>Load balancing</source>
        <translation>Lastverteilung</translation>
    </message>
    <message>
        <source>How traffic is spread over the paths between two GPUs.</source>
        <translation>Wie der Verkehr auf die Pfade zwischen zwei GPUs verteilt wird.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>Decides the hashes, the order of a scattered job, and every other draw.</source>
        <translation>Bestimmt die Hashes, die Reihenfolge eines verstreuten Jobs und jede andere Zufallsziehung.</translation>
    </message>
    <message>
        <source>Queue pairs</source>
        <translation>Queue-Pairs</translation>
    </message>
    <message>
        <source>Switch reduction</source>
        <translation>Switch-Reduktion</translation>
    </message>
    <message>
        <source>The switches add up an all-reduce themselves, as with SHARP.</source>
        <translation>Die Switches summieren ein All-Reduce selbst, wie bei SHARP.</translation>
    </message>
    <message>
        <source>How many GPUs. Servers are bought whole.</source>
        <translation>Die Anzahl der GPUs. Gekauft werden ganze Server.</translation>
    </message>
    <message>
        <source>As drawn</source>
        <translation>Wie gezeichnet</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>Switch</translation>
    </message>
    <message>
        <source>A switch of the catalogue, in place of the fabric&apos;s usual one.</source>
        <translation>Ein Switch aus dem Katalog, anstelle des für die Fabric üblichen.</translation>
    </message>
    <message>
        <source>Planes per GPU</source>
        <translation>Ebenen je GPU</translation>
    </message>
    <message>
        <source>All, split</source>
        <translation>Alle, geteilt</translation>
    </message>
    <message>
        <source>One each</source>
        <translation>Je eine</translation>
    </message>
    <message>
        <source>Switch ports</source>
        <translation>Switch-Ports</translation>
    </message>
    <message>
        <source>Ports on each switch at the link&apos;s speed. A count that no part has gives a generic switch with an estimated price.</source>
        <translation>Ports je Switch bei der Rate des Links. Eine Anzahl, die kein Teil hat, ergibt einen generischen Switch mit geschätztem Preis.</translation>
    </message>
    <message>
        <source>Spine ports</source>
        <translation>Spine-Ports</translation>
    </message>
    <message>
        <source>Ports on each spine and core, where those are other switches than the leaves.</source>
        <translation>Ports je Spine und Core, wenn das andere Switches sind als die Leaves.</translation>
    </message>
    <message>
        <source>Tiers</source>
        <translation>Stufen</translation>
    </message>
    <message>
        <source>Levels of switches: one switch, leaves and spines, or cores as well. Automatic takes the fewest that fit.</source>
        <translation>Stufen von Switches: ein Switch, Leaves und Spines oder zusätzlich Cores. Automatisch nimmt so wenige wie möglich.</translation>
    </message>
    <message>
        <source>Server capacity over uplink capacity at each leaf. At 2:1 the uplinks carry half.</source>
        <translation>Serverkapazität zu Uplink-Kapazität an jedem Leaf. Bei 2:1 tragen die Uplinks die Hälfte.</translation>
    </message>
    <message>
        <source>Between pods</source>
        <translation>Zwischen Pods</translation>
    </message>
    <message>
        <source>With three tiers: capacity down over capacity up at each spine.</source>
        <translation>Bei drei Stufen: Kapazität nach unten zu Kapazität nach oben an jedem Spine.</translation>
    </message>
    <message>
        <source>Wiring</source>
        <translation>Verkabelung</translation>
    </message>
    <message>
        <source>With rails, the same GPU of every server shares a leaf. Without, whole servers do.</source>
        <translation>Mit Rails hängt die jeweils gleiche GPU aller Server am selben Leaf. Ohne Rails teilen sich ganze Server einen Leaf.</translation>
    </message>
    <message>
        <source>Rail-optimized</source>
        <translation>Rail-optimiert</translation>
    </message>
    <message>
        <source>Top of rack</source>
        <translation>Top-of-Rack</translation>
    </message>
    <message>
        <source>Scalable unit</source>
        <translation>Ausbaueinheit</translation>
    </message>
    <message>
        <source>Leaf&apos;s server ports</source>
        <translation>Server-Ports je Leaf</translation>
    </message>
    <message>
        <source>The ports of a leaf that take servers, where it is not to be filled.</source>
        <translation>Die Ports eines Leafs für Server, wenn er nicht voll belegt werden soll.</translation>
    </message>
    <message>
        <source>Leaves in a pod</source>
        <translation>Leaves je Pod</translation>
    </message>
    <message>
        <source>Leaves that share spines. More leaves than these take a third tier.</source>
        <translation>Leaves mit gemeinsamen Spines. Mehr Leaves erfordern eine dritte Stufe.</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>The language model: a preset, or a Hugging Face config.json.</source>
        <translation>Das Sprachmodell: ein vordefiniertes oder eine config.json von Hugging Face.</translation>
    </message>
    <message>
        <source>“billion” differs between languages. Write B for 10⁹, or T for 10¹².</source>
        <translation>„Billion“ ist je nach Sprache etwas anderes. Schreiben Sie Mrd. für 10⁹ oder Bio. für 10¹².</translation>
    </message>
    <message>
        <source>expected from 1M to 1000T tokens, such as 300B or 15T, found %1.</source>
        <translation>erwartet: 1M bis 1000T Tokens, etwa 300B (300 Milliarden) oder 15T (15 Billionen); gefunden: %1.</translation>
    </message>
    <message>
        <source>Tokens to train</source>
        <translation>Trainings-Tokens</translation>
    </message>
    <message>
        <source>The length of the whole run, such as 300B or 15T.</source>
        <translation>Die Länge des ganzen Laufs, etwa 300B (300 Milliarden) oder 15T (15 Billionen).</translation>
    </message>
    <message>
        <source>Software</source>
        <translation>Software</translation>
    </message>
    <message>
        <source>The training software. In published runs it matters more than the fabric.</source>
        <translation>Die Trainingssoftware. In veröffentlichten Läufen macht sie mehr aus als die Fabric.</translation>
    </message>
    <message>
        <source>Tensor parallel</source>
        <translation>Tensorparallel</translation>
    </message>
    <message>
        <source>GPUs that share each layer.</source>
        <translation>GPUs, die sich jede Schicht teilen.</translation>
    </message>
    <message>
        <source>Pipeline parallel</source>
        <translation>Pipelineparallel</translation>
    </message>
    <message>
        <source>Stages that the layers are divided into.</source>
        <translation>Stufen, auf die die Schichten verteilt werden.</translation>
    </message>
    <message>
        <source>Context parallel</source>
        <translation>Kontextparallel</translation>
    </message>
    <message>
        <source>GPUs that share the tokens of each sequence.</source>
        <translation>GPUs, die sich die Tokens jeder Sequenz teilen.</translation>
    </message>
    <message>
        <source>Expert parallel</source>
        <translation>Expertenparallel</translation>
    </message>
    <message>
        <source>GPUs that share the experts of a layer.</source>
        <translation>GPUs, die sich die Experten einer Schicht teilen.</translation>
    </message>
    <message>
        <source>Chunks a stage</source>
        <translation>Abschnitte je Stufe</translation>
    </message>
    <message>
        <source>Interleaved parts of each pipeline stage.</source>
        <translation>Verschränkte Teile (Chunks) jeder Pipeline-Stufe.</translation>
    </message>
    <message>
        <source>Micro-batch</source>
        <translation>Mikro-Batch</translation>
    </message>
    <message>
        <source>Sequences that pass through a GPU together.</source>
        <translation>Sequenzen, die eine GPU gemeinsam durchlaufen.</translation>
    </message>
    <message>
        <source>Sharding</source>
        <translation>Sharding</translation>
    </message>
    <message>
        <source>What the model&apos;s replicas divide between them.</source>
        <translation>Was die Replikate des Modells unter sich aufteilen.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Optimizer</source>
        <translation>Optimierer</translation>
    </message>
    <message>
        <source>Full (FSDP)</source>
        <translation>Voll (FSDP)</translation>
    </message>
    <message>
        <source>Recompute</source>
        <translation>Neuberechnung</translation>
    </message>
    <message>
        <source>What is worked out twice in order to save memory.</source>
        <translation>Was zweimal berechnet wird, um Speicher zu sparen.</translation>
    </message>
    <message>
        <source>Selective</source>
        <translation>Selektiv</translation>
    </message>
    <message>
        <source>Whole layers</source>
        <translation>Ganze Schichten</translation>
    </message>
    <message>
        <source>Purpose</source>
        <translation>Zweck</translation>
    </message>
    <message>
        <source>Whether the cluster trains a model, or answers requests with one.</source>
        <translation>Ob der Cluster ein Modell trainiert oder damit Anfragen beantwortet.</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Serving</source>
        <translation>Inferenz</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>The arithmetic of the model&apos;s large products.</source>
        <translation>Das Zahlenformat der großen Matrixprodukte des Modells.</translation>
    </message>
    <message>
        <source>16 bits (bf16)</source>
        <translation>16 Bit (bf16)</translation>
    </message>
    <message>
        <source>8 bits (fp8)</source>
        <translation>8 Bit (fp8)</translation>
    </message>
    <message>
        <source>4 bits (fp4)</source>
        <translation>4 Bit (fp4)</translation>
    </message>
    <message>
        <source>Sequences in one step.</source>
        <translation>Sequenzen in einem Schritt.</translation>
    </message>
    <message>
        <source>Sequence length</source>
        <translation>Sequenzlänge</translation>
    </message>
    <message>
        <source>Tokens in one sequence.</source>
        <translation>Tokens in einer Sequenz.</translation>
    </message>
    <message>
        <source>Job placement</source>
        <translation>Job-Platzierung</translation>
    </message>
    <message>
        <source>Packed takes the servers in order. Scattered takes them in random order, as a scheduler does that does not know the network. Topology-aware keeps each job under the fewest leaves.</source>
        <translation>Kompakt belegt die Server der Reihe nach. Verstreut belegt sie in zufälliger Reihenfolge, wie ein Scheduler, der das Netz nicht kennt. Topologiebewusst hält jeden Job unter möglichst wenigen Leaves.</translation>
    </message>
    <message>
        <source>Compute speed, %</source>
        <translation>Rechentempo,&#xa0;%</translation>
    </message>
    <message>
        <source>How fast your kernels run against those of the published runs, in percent. The evidence works it out from runs of your own.</source>
        <translation>Wie schnell Ihre Kernel im Vergleich zu denen der veröffentlichten Läufe sind, in Prozent. Die Belege ermitteln den Wert aus Ihren eigenen Läufen.</translation>
    </message>
    <message>
        <source>Jobs at once</source>
        <translation>Parallele Jobs</translation>
    </message>
    <message>
        <source>Equal jobs that divide the GPUs between them.</source>
        <translation>Gleiche Jobs, die die GPUs unter sich aufteilen.</translation>
    </message>
    <message>
        <source>Storage read, %</source>
        <translation>Speicher lesen,&#xa0;%</translation>
    </message>
    <message>
        <source>The share of time in which storage is read at full rate. It slows jobs only where storage is on the compute fabric.</source>
        <translation>Der Zeitanteil, in dem mit voller Rate aus dem Speicher gelesen wird. Das bremst Jobs nur, wenn der Speicher an der Compute-Fabric hängt.</translation>
    </message>
    <message>
        <source>Demand, %</source>
        <translation>Nachfrage,&#xa0;%</translation>
    </message>
    <message>
        <source>The share of the servers that a stream of arriving jobs asks for, if no job waits for the fabric.</source>
        <translation>Der Anteil der Server, den laufend eintreffende Jobs anfordern, wenn kein Job auf die Fabric wartet.</translation>
    </message>
    <message>
        <source>Mean job, hours</source>
        <translation>Jobdauer, Std.</translation>
    </message>
    <message>
        <source>How long an arriving job computes, on average.</source>
        <translation>Wie lange ein eintreffender Job im Mittel rechnet.</translation>
    </message>
    <message>
        <source>Faults</source>
        <translation>Störungen</translation>
    </message>
    <message>
        <source>Such as “down:Spine 3; half-speed:Leaf 2&gt;Spine 1#3; flapping:Server 4#2; down:plane#2”. The other kinds are bit-errors and default-settings.</source>
        <translation>Etwa „down:Spine 3; half-speed:Leaf 2&gt;Spine 1#3; flapping:Server 4#2; down:plane#2“. Die übrigen Arten sind bit-errors und default-settings.</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
    <message>
        <source>Links down</source>
        <translation>Link-Ausfälle</translation>
    </message>
    <message>
        <source>So many links between switches are down, drawn from the seed.</source>
        <translation>So viele Links zwischen Switches sind ausgefallen, ausgelost nach dem Startwert.</translation>
    </message>
    <message>
        <source>Switches reset</source>
        <translation>Switch-Resets</translation>
    </message>
    <message>
        <source>So many switches have lost their PFC and ECN settings, drawn from the seed.</source>
        <translation>So viele Switches haben ihre PFC- und ECN-Einstellungen verloren, ausgelost nach dem Startwert.</translation>
    </message>
    <message>
        <source>Checkpoints</source>
        <translation>Checkpoints</translation>
    </message>
    <message>
        <source>Whether the job goes on while a checkpoint is written to storage.</source>
        <translation>Ob der Job weiterläuft, während ein Checkpoint in den Speicher geschrieben wird.</translation>
    </message>
    <message>
        <source>In the background</source>
        <translation>Im Hintergrund</translation>
    </message>
    <message>
        <source>The job waits</source>
        <translation>Der Job wartet</translation>
    </message>
    <message>
        <source>Interval, min</source>
        <translation>Intervall, Min.</translation>
    </message>
    <message>
        <source>The time between checkpoints. Automatic is the best one.</source>
        <translation>Die Zeit zwischen zwei Checkpoints. Automatisch wählt die beste.</translation>
    </message>
    <message>
        <source>Storage, GB/s</source>
        <translation>Speicher, GB/s</translation>
    </message>
    <message>
        <source>What the storage takes and gives. Automatic is what its network is sized for.</source>
        <translation>Was der Speicher aufnimmt und liefert. Automatisch ist der Wert, für den sein Netz ausgelegt ist.</translation>
    </message>
    <message>
        <source>Restart, min</source>
        <translation>Neustart, Min.</translation>
    </message>
    <message>
        <source>From a failure until the job reads its checkpoint. Published restarts take 5 to 20 minutes.</source>
        <translation>Vom Ausfall, bis der Job seinen Checkpoint liest. Veröffentlichte Neustarts dauern 5 bis 20 Minuten.</translation>
    </message>
    <message>
        <source>Repair, hours</source>
        <translation>Reparatur, Std.</translation>
    </message>
    <message>
        <source>Until a failed server, link or switch works again.</source>
        <translation>Bis ein ausgefallener Server, Link oder Switch wieder arbeitet.</translation>
    </message>
    <message>
        <source>Spare servers</source>
        <translation>Ersatzserver</translation>
    </message>
    <message>
        <source>Bought in addition, and kept on the shelf. One takes a failed server&apos;s place.</source>
        <translation>Zusätzlich gekauft und auf Lager gehalten. Fällt ein Server aus, tritt einer an seine Stelle.</translation>
    </message>
    <message>
        <source>Until somebody finds a slow link or a switch on default settings. Automatic follows the team&apos;s skills.</source>
        <translation>Bis jemand einen langsamen Link oder einen Switch mit Werkseinstellungen findet. Automatisch richtet sich nach dem Know-how des Teams.</translation>
    </message>
    <message>
        <source>Drift, % a year</source>
        <translation>Drift,&#xa0;% pro Jahr</translation>
    </message>
    <message>
        <source>The share of switches that lose their settings in a year. Automatic follows the team&apos;s skills.</source>
        <translation>Der Anteil der Switches, die in einem Jahr ihre Einstellungen verlieren. Automatisch richtet sich nach dem Know-how des Teams.</translation>
    </message>
    <message>
        <source>Designs that are bought together, and add up.</source>
        <translation>Entwürfe, die gemeinsam gekauft und addiert werden.</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>A design needs a name of 1 to %1 characters.</source>
        <translation>Ein Entwurf braucht einen Namen mit 1 bis %1 Zeichen.</translation>
    </message>
    <message>
        <source>The project already has a design named %1.</source>
        <translation>Das Projekt hat schon einen Entwurf namens %1.</translation>
    </message>
    <message>
        <source>A project holds at most %1 designs. Start another project.</source>
        <translation>Ein Projekt fasst höchstens %1 Entwürfe. Legen Sie ein weiteres Projekt an.</translation>
    </message>
    <message>
        <source>Requests a second</source>
        <translation>Anfragen pro Sekunde</translation>
    </message>
    <message>
        <source>How many requests arrive, at random, in the busy hours.</source>
        <translation>Wie viele Anfragen in den Stunden mit Last zufällig verteilt eintreffen.</translation>
    </message>
    <message>
        <source>Prompt, tokens</source>
        <translation>Prompt, Tokens</translation>
    </message>
    <message>
        <source>What the model reads for each request.</source>
        <translation>Was das Modell je Anfrage liest.</translation>
    </message>
    <message>
        <source>Answer, tokens</source>
        <translation>Antwort, Tokens</translation>
    </message>
    <message>
        <source>What the model writes for each request.</source>
        <translation>Was das Modell je Anfrage schreibt.</translation>
    </message>
    <message>
        <source>First token, ms</source>
        <translation>Erstes Token, ms</translation>
    </message>
    <message>
        <source>The target: 99 in 100 requests get their first token within this time.</source>
        <translation>Das Ziel: 99 von 100 Anfragen erhalten ihr erstes Token innerhalb dieser Zeit.</translation>
    </message>
    <message>
        <source>Per token, ms</source>
        <translation>Je Token, ms</translation>
    </message>
    <message>
        <source>The target: 99 in 100 answers are written at this pace or faster.</source>
        <translation>Das Ziel: 99 von 100 Antworten werden in diesem Takt oder schneller geschrieben.</translation>
    </message>
    <message>
        <source>Prefill, decode</source>
        <translation>Prefill, Decode</translation>
    </message>
    <message>
        <source>Whether the same GPUs read the prompts and write the answers. Apart, each prompt&apos;s cache is sent between them.</source>
        <translation>Ob dieselben GPUs die Prompts lesen und die Antworten schreiben. Sind sie getrennt, wird der Cache jedes Prompts zwischen ihnen übertragen.</translation>
    </message>
    <message>
        <source>Apart</source>
        <translation>Getrennt</translation>
    </message>
    <message>
        <source>Own network</source>
        <translation>Eigenes Netz</translation>
    </message>
    <message>
        <source>Already there</source>
        <translation>Schon vorhanden</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>Whether storage gets its own network or shares the compute fabric.</source>
        <translation>Ob der Speicher ein eigenes Netz erhält oder die Compute-Fabric mitnutzt.</translation>
    </message>
    <message>
        <source>On the compute fabric</source>
        <translation>An der Compute-Fabric</translation>
    </message>
    <message>
        <source>Front end</source>
        <translation>Frontend</translation>
    </message>
    <message>
        <source>Whether users and in-band management get their own network or share that of the storage.</source>
        <translation>Ob Nutzer und In-Band-Management ein eigenes Netz erhalten oder das Speichernetz mitnutzen.</translation>
    </message>
    <message>
        <source>Shared with storage</source>
        <translation>Im Speichernetz</translation>
    </message>
    <message>
        <source>Out of band</source>
        <translation>Out-of-Band</translation>
    </message>
    <message>
        <source>The 1 Gb/s network to the management port of every server, switch and power unit.</source>
        <translation>Das Netz mit 1 Gb/s zum Management-Port jedes Servers, Switches und Stromverteilers.</translation>
    </message>
    <message>
        <source>Rack power, kW</source>
        <translation>Rack-Leistung, kW</translation>
    </message>
    <message>
        <source>Rack height, U</source>
        <translation>Rack-Höhe, HE</translation>
    </message>
    <message>
        <source>The usable height of a rack.</source>
        <translation>Die nutzbare Höhe eines Racks.</translation>
    </message>
    <message>
        <source>Racks in a row</source>
        <translation>Racks je Reihe</translation>
    </message>
    <message>
        <source>Longer rows change the cables&apos; lengths.</source>
        <translation>Längere Reihen ändern die Kabellängen.</translation>
    </message>
    <message>
        <source>Copper is cheaper and draws less, but reaches only a few metres. Fibre outlives the switches.</source>
        <translation>Kupfer ist günstiger und sparsamer, reicht aber nur wenige Meter. Glasfaser überdauert die Switches.</translation>
    </message>
    <message>
        <source>Copper if it reaches</source>
        <translation>Kupfer, wo es reicht</translation>
    </message>
    <message>
        <source>Optics only</source>
        <translation>Nur Optik</translation>
    </message>
    <message>
        <source>Term, years</source>
        <translation>Laufzeit, Jahre</translation>
    </message>
    <message>
        <source>How long the cluster is kept.</source>
        <translation>Wie lange der Cluster genutzt wird.</translation>
    </message>
    <message>
        <source>Busy, % of hours</source>
        <translation>Auslastung,&#xa0;%</translation>
    </message>
    <message>
        <source>The share of all hours in which the GPUs have work.</source>
        <translation>Der Anteil aller Stunden, in denen die GPUs Arbeit haben.</translation>
    </message>
    <message>
        <source>Overhead (PUE)</source>
        <translation>Overhead (PUE)</translation>
    </message>
    <message>
        <source>The hall&apos;s power, cooling included, over that of the equipment.</source>
        <translation>Die Leistungsaufnahme der Halle samt Kühlung, geteilt durch die der Geräte.</translation>
    </message>
    <message>
        <source>Team has run</source>
        <translation>Team kennt</translation>
    </message>
    <message>
        <source>What the network team already knows. A fabric that is new to it needs more staff.</source>
        <translation>Was das Netzwerkteam schon beherrscht. Eine Fabric, die ihm neu ist, braucht mehr Personal.</translation>
    </message>
    <message>
        <source>Plain Ethernet</source>
        <translation>Einfaches Ethernet</translation>
    </message>
    <message>
        <source>Lossless Ethernet</source>
        <translation>Verlustfreies Ethernet</translation>
    </message>
    <message>
        <source>Both RDMA fabrics</source>
        <translation>Beide RDMA-Fabrics</translation>
    </message>
    <message>
        <source>There is no template named %1. The templates are %2.</source>
        <translation>Es gibt keine Vorlage namens %1. Die Vorlagen sind %2.</translation>
    </message>
    <message>
        <source>Plain ECMP</source>
        <translation>Einfaches ECMP</translation>
    </message>
    <message>
        <source>Pinned paths</source>
        <translation>Feste Pfade</translation>
    </message>
    <message>
        <source>Telemetry</source>
        <translation>Telemetrie</translation>
    </message>
    <message>
        <source>Receiver credits</source>
        <translation>Empfänger-Credits</translation>
    </message>
    <message>
        <source>Tuned DCQCN</source>
        <translation>DCQCN mit Tuning</translation>
    </message>
    <message>
        <source>Factory default</source>
        <translation>Werkseinstellung</translation>
    </message>
    <message>
        <source>PFC alone</source>
        <translation>Nur PFC</translation>
    </message>
    <message>
        <source>No PFC</source>
        <translation>Ohne PFC</translation>
    </message>
    <message>
        <source>Choose other devices to connect to.</source>
        <translation>Wählen Sie andere Geräte zum Verbinden.</translation>
    </message>
    <message>
        <source>Servers connect to switches, not to each other.</source>
        <translation>Server werden mit Switches verbunden, nicht miteinander.</translation>
    </message>
    <message>
        <source>%1 has no free port. Choose a larger switch, or remove some of its links.</source>
        <translation>%1 hat keinen freien Port. Wählen Sie einen größeren Switch oder entfernen Sie einige seiner Links.</translation>
    </message>
    <message>
        <source>All ports of these servers are in use. Remove some of their links first.</source>
        <translation>Alle Ports dieser Server sind belegt. Entfernen Sie zuerst einige ihrer Links.</translation>
    </message>
    <message>
        <source>%1 has too few free ports for its share of these %2 links. Add leaves, and leave them room for uplinks.</source>
        <translation>%1 hat zu wenige freie Ports für seinen Anteil an diesen %2 Links. Fügen Sie Leaves hinzu und lassen Sie dort Platz für Uplinks.</translation>
    </message>
    <message>
        <source>All ports of %1 are in use. Remove some of its other links first.</source>
        <translation>Alle Ports von %1 sind belegt. Entfernen Sie dort zuerst einige andere Links.</translation>
    </message>
    <message>
        <source>No leaf has a free port. Add leaves, or choose larger ones.</source>
        <translation>Kein Leaf hat einen freien Port. Fügen Sie Leaves hinzu oder wählen Sie größere.</translation>
    </message>
    <message>
        <source>Host %1</source>
        <translation>Host %1</translation>
    </message>
    <message>
        <source>Rack %1</source>
        <translation>Rack %1</translation>
    </message>
    <message>
        <source>Server %1</source>
        <translation>Server %1</translation>
    </message>
    <message>
        <source>A device needs a name of 1 to %1 characters.</source>
        <translation>Ein Gerät braucht einen Namen mit 1 bis %1 Zeichen.</translation>
    </message>
    <message>
        <source>Another device is named %1.</source>
        <translation>Ein anderes Gerät heißt schon %1.</translation>
    </message>
    <message>
        <source>a size of at most 1,024 GiB</source>
        <translation>eine Größe von höchstens 1.024 GiB</translation>
    </message>
    <message>
        <source>a time above zero</source>
        <translation>eine Zeit über null</translation>
    </message>
    <message>
        <source>Dense models</source>
        <translation>Dichte Modelle</translation>
    </message>
    <message>
        <source>Expert models</source>
        <translation>Expertenmodelle</translation>
    </message>
    <message>
        <source>Runs that lean on the network</source>
        <translation>Netzlastige Läufe</translation>
    </message>
    <message>
        <source>Speed-up within a series</source>
        <translation>Beschleunigung innerhalb einer Reihe</translation>
    </message>
    <message>
        <source>Collectives of 256 MiB and more</source>
        <translation>Kollektive ab 256 MiB</translation>
    </message>
    <message>
        <source>Smaller collectives</source>
        <translation>Kleinere Kollektive</translation>
    </message>
    <message>
        <source>GPUs and their memory</source>
        <translation>GPUs und ihr Speicher</translation>
    </message>
    <message>
        <source>Other server parts, maintenance</source>
        <translation>Andere Serverteile, Wartung</translation>
    </message>
    <message>
        <source>Switches, cables and optics</source>
        <translation>Switches, Kabel und Optik</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>%1 of %2 on %3 × %4</source>
        <translation>%1 mit %2 auf %3 × %4</translation>
    </message>
    <message>
        <source>%1 parameters</source>
        <translation>%1 Parameter</translation>
    </message>
    <message>
        <source>%1 on %2 × %3, %4</source>
        <translation>%1 auf %2 × %3, %4</translation>
    </message>
    <message>
        <source>Nearest published: %1, measured at %2 by %3. There the planner is %4.</source>
        <translation>Ähnlichster veröffentlichter Fall: %1, von %3 mit %2 gemessen. Dort ist der Planer %4.</translation>
    </message>
    <message>
        <source>%1 too fast</source>
        <translation>%1 zu schnell</translation>
    </message>
    <message>
        <source>%1 too slow</source>
        <translation>%1 zu langsam</translation>
    </message>
    <message>
        <source>a whole number from 0 to %1</source>
        <translation>eine ganze Zahl von 0 bis %1</translation>
    </message>
    <message>
        <source>0 or 1</source>
        <translation>0 oder 1</translation>
    </message>
    <message>
        <source>a whole number from 1 to %1</source>
        <translation>eine ganze Zahl von 1 bis %1</translation>
    </message>
    <message>
        <source>at least the GPUs of a node</source>
        <translation>mindestens die GPU-Zahl eines Knotens</translation>
    </message>
    <message>
        <source>at most the GPUs of a node, or a multiple of them</source>
        <translation>höchstens die GPU-Zahl eines Knotens oder ein Vielfaches davon</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>Durchsatz</translation>
    </message>
    <message>
        <source>Time per token</source>
        <translation>Zeit je Token</translation>
    </message>
    <message>
        <source>%1 requests a second</source>
        <translation>%1 Anfragen pro Sekunde</translation>
    </message>
    <message>
        <source>%1 at once</source>
        <translation>%1 gleichzeitig</translation>
    </message>
    <message>
        <source>as many at once as fit</source>
        <translation>so viele gleichzeitig wie möglich</translation>
    </message>
    <message>
        <source>%1, prefill only</source>
        <translation>%1, nur Prefill</translation>
    </message>
    <message>
        <source>%1, decode only</source>
        <translation>%1, nur Decode</translation>
    </message>
    <message>
        <source>%1 on %2 × %3, %4, %5 tokens in and %6 out, %7</source>
        <translation>%1 auf %2 × %3, %4, %5 Tokens Eingabe und %6 Ausgabe, %7</translation>
    </message>
    <message>
        <source>%1 tokens/s</source>
        <translation>%1 Tokens/s</translation>
    </message>
    <message>
        <source>On published serving runs, none of which it was fitted on, the planner&apos;s median error is %1 in throughput, %2 per token and %3 to the first token. One throughput in ten is off by over %4.</source>
        <translation>Bei veröffentlichten Inferenzläufen, von denen keiner zur Kalibrierung diente, beträgt der Fehler des Planers im Median %1 beim Durchsatz, %2 je Token und %3 bis zum ersten Token. Jeder zehnte Durchsatz weicht um mehr als %4 ab.</translation>
    </message>
    <message>
        <source>a multiple of the planes</source>
        <translation>ein Vielfaches der Ebenenzahl</translation>
    </message>
    <message>
        <source>2 or 3</source>
        <translation>2 oder 3</translation>
    </message>
    <message>
        <source>a number from 0 to %1</source>
        <translation>eine Zahl von 0 bis %1</translation>
    </message>
    <message>
        <source>%1 (training runs); or %2 (collectives); or %3 (cluster designs); or %4 (traffic cases)</source>
        <translation>%1 (Trainingsläufe); oder %2 (Kollektive); oder %3 (Cluster-Entwürfe); oder %4 (Verkehrsfälle)</translation>
    </message>
    <message>
        <source>%1 has no rows under its header.</source>
        <translation>%1 hat keine Zeilen unter der Kopfzeile.</translation>
    </message>
    <message>
        <source>%1 has more than the limit of %2 rows.</source>
        <translation>%1 hat mehr als die zulässigen %2 Zeilen.</translation>
    </message>
    <message>
        <source>a quote has the unknown correction %1.</source>
        <translation>Ein Angebot enthält die unbekannte Korrektur %1.</translation>
    </message>
    <message>
        <source>a quote has the impossible figure %1.</source>
        <translation>Ein Angebot enthält die unmögliche Zahl %1.</translation>
    </message>
    <message>
        <source>it has more than the limit of %1 quotes.</source>
        <translation>Die Datei enthält mehr als die zulässigen %1 Angebote.</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Teile</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Netz</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Teil</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>Detail</translation>
    </message>
    <message>
        <source>Unit price (%1)</source>
        <translation>Stückpreis (%1)</translation>
    </message>
    <message>
        <source>Total (%1)</source>
        <translation>Summe (%1)</translation>
    </message>
    <message>
        <source>Basis</source>
        <translation>Grundlage</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Total, without the missing prices</source>
        <translation>Summe ohne die fehlenden Preise</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Summe</translation>
    </message>
    <message>
        <source>Subtotal: %1</source>
        <translation>Zwischensumme: %1</translation>
    </message>
    <message>
        <source>Ownership</source>
        <translation>Gesamtkosten</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Posten</translation>
    </message>
    <message>
        <source>Over the term (%1)</source>
        <translation>Über die Laufzeit (%1)</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>Per GPU</source>
        <translation>Je GPU</translation>
    </message>
    <message>
        <source>Per busy GPU-hour</source>
        <translation>Je aktive GPU-Stunde</translation>
    </message>
    <message>
        <source>P%1/%2</source>
        <translation>P%1/%2</translation>
    </message>
    <message>
        <source>P%1</source>
        <translation>P%1</translation>
    </message>
    <message>
        <source>Cable</source>
        <translation>Kabel</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>From rack</source>
        <translation>Von Rack</translation>
    </message>
    <message>
        <source>From port</source>
        <translation>Von Port</translation>
    </message>
    <message>
        <source>From module</source>
        <translation>Von Modul</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Nach</translation>
    </message>
    <message>
        <source>To rack</source>
        <translation>Nach Rack</translation>
    </message>
    <message>
        <source>To port</source>
        <translation>Nach Port</translation>
    </message>
    <message>
        <source>To module</source>
        <translation>Nach Modul</translation>
    </message>
    <message>
        <source>Speed (Gb/s)</source>
        <translation>Rate (Gb/s)</translation>
    </message>
    <message>
        <source>Length (m)</source>
        <translation>Länge (m)</translation>
    </message>
    <message>
        <source>E%1</source>
        <translation>E%1</translation>
    </message>
    <message>
        <source>Manager</source>
        <translation>Manager</translation>
    </message>
    <message>
        <source>the device after number %1 is not readable.</source>
        <translation>Das Gerät nach Nummer %1 ist nicht lesbar.</translation>
    </message>
    <message>
        <source>link %1 is not readable.</source>
        <translation>Link %1 ist nicht lesbar.</translation>
    </message>
    <message>
        <source>two links share a port of %1.</source>
        <translation>Zwei Links belegen denselben Port von %1.</translation>
    </message>
    <message>
        <source>it is not readable.</source>
        <translation>Sie ist nicht lesbar.</translation>
    </message>
    <message>
        <source>an acceptance test: %1</source>
        <translation>ein Abnahmetest: %1</translation>
    </message>
    <message>
        <source>%1: expected a whole number from 0 to %2, found %3.</source>
        <translation>%1: erwartet: eine ganze Zahl von 0 bis %2; gefunden: %3.</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>eine Liste</translation>
    </message>
    <message>
        <source>it is an encoder (%1), and only decoder-only transformers are modelled.</source>
        <translation>Das Modell ist ein Encoder (%1), abgebildet werden aber nur reine Decoder-Transformer.</translation>
    </message>
    <message>
        <source>line %1 is not JSON (%2). Download the raw config.json, not the page that shows it.</source>
        <translation>Zeile %1 ist kein JSON (%2). Laden Sie die config.json als Rohdatei herunter, nicht die Seite, die sie anzeigt.</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2 for a config.json.</source>
        <translation>%1 ist größer als die für eine config.json zulässigen %2.</translation>
    </message>
    <message>
        <source>%1 has no prices under its header.</source>
        <translation>%1 hat keine Preise unter der Kopfzeile.</translation>
    </message>
    <message>
        <source>No row of %1 gives a price for a part of the catalogue. Name parts as the parts list does, or by the maker&apos;s part number. %2</source>
        <translation>Keine Zeile von %1 nennt einen Preis für ein Teil des Katalogs. Benennen Sie Teile wie in der Stückliste oder mit der Teilenummer des Herstellers. %2</translation>
    </message>
    <message>
        <source>%1 cannot be used. %2</source>
        <translation>%1 ist nicht verwendbar. %2</translation>
    </message>
    <message>
        <source>the row names no part.</source>
        <translation>Die Zeile nennt kein Teil.</translation>
    </message>
    <message>
        <source>%1 is not a part of the catalogue.</source>
        <translation>%1 ist kein Teil des Katalogs.</translation>
    </message>
    <message>
        <source>%1 mentions %2, but is not clearly one part of the catalogue.</source>
        <translation>%1 erwähnt %2, lässt sich aber keinem Teil des Katalogs eindeutig zuordnen.</translation>
    </message>
    <message>
        <source>a price that is not negative</source>
        <translation>ein Preis, der nicht negativ ist</translation>
    </message>
    <message>
        <source>%1 has no price.</source>
        <translation>%1 hat keinen Preis.</translation>
    </message>
    <message>
        <source>%1 is not a usable price for %2.</source>
        <translation>%1 ist kein brauchbarer Preis für %2.</translation>
    </message>
    <message>
        <source>the price of one, no higher than its %1 (remove this column if it holds totals)</source>
        <translation>der Preis für ein Stück, nicht höher als in %1 (entfernen Sie diese Spalte, falls sie Summen enthält)</translation>
    </message>
    <message>
        <source>%1, the kind of %2</source>
        <translation>%1, die Art von %2</translation>
    </message>
    <message>
        <source>the row names no part or no attribute.</source>
        <translation>Die Zeile nennt kein Teil oder kein Merkmal.</translation>
    </message>
    <message>
        <source>no part has an attribute called %1.</source>
        <translation>Kein Teil hat ein Merkmal namens %1.</translation>
    </message>
    <message>
        <source>%1 has no value for %2.</source>
        <translation>%1 hat keinen Wert für %2.</translation>
    </message>
    <message>
        <source>a number that is not negative</source>
        <translation>eine Zahl, die nicht negativ ist</translation>
    </message>
    <message>
        <source>a basis such as list price, street price or estimate</source>
        <translation>eine Grundlage wie list price, street price oder estimate</translation>
    </message>
    <message>
        <source>%1 gives two values for the %2 of %3: %4 in %5, and %6 in %7. Keep one of them.</source>
        <translation>%1 nennt für %2 von %3 zwei Werte: %4 in %5 und %6 in %7. Behalten Sie einen davon.</translation>
    </message>
    <message>
        <source>%1 is a folder, not a file.</source>
        <translation>%1 ist ein Ordner, keine Datei.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>%1 lässt sich nicht lesen: %2.</translation>
    </message>
    <message>
        <source>%1 is not a Fabric Planner project.</source>
        <translation>%1 ist kein Projekt von Fabric Planner.</translation>
    </message>
    <message>
        <source>%1 was saved by a newer Fabric Planner (format %2; this one reads up to %3). Update the program to open it.</source>
        <translation>%1 wurde mit einem neueren Fabric Planner gespeichert (Format %2; dieser liest bis Format %3). Aktualisieren Sie das Programm, um die Datei zu öffnen.</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2.</source>
        <translation>%1 ist größer als die zulässigen %2.</translation>
    </message>
    <message>
        <source>%1 is damaged: %2</source>
        <translation>%1 ist beschädigt: %2</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>%1 lässt sich nicht schreiben: %2.</translation>
    </message>
    <message>
        <source>Cannot write %1: it would pass the limit of %2. Delete some drawn designs.</source>
        <translation>%1 lässt sich nicht schreiben: Die Datei wäre größer als die zulässigen %2. Löschen Sie einige gezeichnete Entwürfe.</translation>
    </message>
    <message>
        <source>Another program is saving %1. Try again.</source>
        <translation>Ein anderes Programm speichert gerade %1. Versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>the design %1 has no readable settings.</source>
        <translation>Der Entwurf %1 hat keine lesbaren Einstellungen.</translation>
    </message>
    <message>
        <source>design %1, setting %2: %3</source>
        <translation>Entwurf %1, Einstellung %2: %3</translation>
    </message>
    <message>
        <source>the design %1 has the unknown setting %2.</source>
        <translation>Der Entwurf %1 hat die unbekannte Einstellung %2.</translation>
    </message>
    <message>
        <source>it holds no design.</source>
        <translation>Die Datei enthält keinen Entwurf.</translation>
    </message>
    <message>
        <source>its catalogue has the unknown basis %1.</source>
        <translation>Der Katalog enthält die unbekannte Grundlage %1.</translation>
    </message>
    <message>
        <source>the drawing of %1: %2</source>
        <translation>Zeichnung von %1: %2</translation>
    </message>
    <message>
        <source>it compares more than %1 designs, or one twice.</source>
        <translation>Der Vergleich enthält mehr als %1 Entwürfe oder einen doppelt.</translation>
    </message>
    <message>
        <source>the snapshot %1: %2</source>
        <translation>Momentaufnahme %1: %2</translation>
    </message>
    <message>
        <source>The file names no cables. A node&apos;s adapters are shared among its leaves.</source>
        <translation>Die Datei nennt keine Kabel. Die Adapter eines Knotens werden auf seine Leaves verteilt.</translation>
    </message>
    <message>
        <source>The file names no cables. All of a node&apos;s adapters go to its leaf.</source>
        <translation>Die Datei nennt keine Kabel. Alle Adapter eines Knotens führen zu seinem Leaf.</translation>
    </message>
    <message>
        <source>A node that is listed twice is cabled to the first of its leaves.</source>
        <translation>Ein doppelt aufgeführter Knoten wird mit dem ersten seiner Leaves verkabelt.</translation>
    </message>
    <message>
        <source>Assumed switch</source>
        <translation>Angenommener Switch</translation>
    </message>
    <message>
        <source>Nothing in the file joins its %1 topmost switches, so one switch is assumed above them.</source>
        <translation>Nichts in der Datei verbindet die %1 obersten Switches, daher wird ein Switch darüber angenommen.</translation>
    </message>
    <message>
        <source>With this server the fabric would have more links than the %1 that a drawing holds.</source>
        <translation>Mit diesem Server hätte die Fabric mehr als die %1 Links, die eine Zeichnung fasst.</translation>
    </message>
    <message>
        <source>The oversubscription must be a number above zero.</source>
        <translation>Die Überbuchung muss eine Zahl über null sein.</translation>
    </message>
    <message>
        <source>The file does not count uplinks. The leaves are given %1 oversubscription, and the switches above them none.</source>
        <translation>Die Datei nennt keine Uplink-Zahlen. Die Leaves erhalten eine Überbuchung von %1, die Switches darüber keine.</translation>
    </message>
    <message>
        <source>Each switch of the file is drawn as one, though it may stand for several real ones.</source>
        <translation>Jeder Switch der Datei wird als einer gezeichnet, auch wenn er für mehrere echte stehen kann.</translation>
    </message>
    <message>
        <source>graph or digraph</source>
        <translation>graph oder digraph</translation>
    </message>
    <message>
        <source>the end of the file after the graph</source>
        <translation>das Dateiende nach dem Graphen</translation>
    </message>
    <message>
        <source>subgraphs may be nested at most %1 deep</source>
        <translation>Teilgraphen dürfen höchstens %1-fach verschachtelt sein</translation>
    </message>
    <message>
        <source>an opening brace</source>
        <translation>eine öffnende geschweifte Klammer</translation>
    </message>
    <message>
        <source>a device, a cable or a closing brace</source>
        <translation>ein Gerät, ein Kabel oder eine schließende geschweifte Klammer</translation>
    </message>
    <message>
        <source>a device at the cable&apos;s other end</source>
        <translation>ein Gerät am anderen Ende des Kabels</translation>
    </message>
    <message>
        <source>a port after the colon</source>
        <translation>ein Port nach dem Doppelpunkt</translation>
    </message>
    <message>
        <source>an attribute or a closing bracket</source>
        <translation>ein Attribut oder eine schließende eckige Klammer</translation>
    </message>
    <message>
        <source>a value after the equals sign</source>
        <translation>ein Wert nach dem Gleichheitszeichen</translation>
    </message>
    <message>
        <source>a comment starts here and never ends</source>
        <translation>Hier beginnt ein Kommentar, der nie endet</translation>
    </message>
    <message>
        <source>a quotation mark opens here and never closes</source>
        <translation>Hier öffnet ein Anführungszeichen, das nie geschlossen wird</translation>
    </message>
    <message>
        <source>an angle bracket opens here and never closes</source>
        <translation>Hier öffnet eine spitze Klammer, die nie geschlossen wird</translation>
    </message>
    <message>
        <source>expected text in quotes after +</source>
        <translation>Nach + wird Text in Anführungszeichen erwartet</translation>
    </message>
    <message>
        <source>These speeds could not be read: %1.</source>
        <translation>Diese Geschwindigkeiten waren nicht lesbar: %1.</translation>
    </message>
    <message>
        <source>The file gives these ports more than one cable: %1.</source>
        <translation>Die Datei weist diesen Ports mehr als ein Kabel zu: %1.</translation>
    </message>
    <message>
        <source>Graphviz cabling plan</source>
        <translation>Graphviz-Verkabelungsplan</translation>
    </message>
    <message>
        <source>Names and ports decided whether these are hosts or switches: %1.</source>
        <translation>Bei diesen Geräten entschieden Namen und Ports, ob es Hosts oder Switches sind: %1.</translation>
    </message>
    <message>
        <source>Unnamed</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>The file does not say which hosts share a rack. Neighbours in the network are put together, %1 to a rack.</source>
        <translation>Die Datei gibt nicht an, welche Hosts sich ein Rack teilen. Nachbarn im Netz werden zusammengefasst, %1 je Rack.</translation>
    </message>
    <message>
        <source>These racks count as whole ones, though the file names only some of their trays: %1.</source>
        <translation>Diese Racks zählen als ganze, obwohl die Datei nur einige ihrer Trays nennt: %1.</translation>
    </message>
    <message>
        <source>Leaves, spines and core switches are told apart by their distance from the hosts.</source>
        <translation>Leaves, Spines und Core-Switches werden nach ihrem Abstand zu den Hosts unterschieden.</translation>
    </message>
    <message>
        <source>Switches of unknown size are given enough ports for their cables: %1.</source>
        <translation>Switches unbekannter Größe erhalten genug Ports für ihre Kabel: %1.</translation>
    </message>
    <message>
        <source>Cables that loop back into the same device are left out: %1.</source>
        <translation>Kabel, die ins selbe Gerät zurückführen, werden ausgelassen: %1.</translation>
    </message>
    <message>
        <source>Cables from one host to another are left out: %1.</source>
        <translation>Kabel von Host zu Host werden ausgelassen: %1.</translation>
    </message>
    <message>
        <source>Links whose speed the file does not give are taken to run at %1: %2.</source>
        <translation>Für Links, deren Geschwindigkeit die Datei nicht nennt, werden %1 angenommen: %2.</translation>
    </message>
    <message>
        <source>The file does not give every link&apos;s speed, so choose one.</source>
        <translation>Die Datei nennt nicht für jeden Link die Geschwindigkeit. Wählen Sie daher eine.</translation>
    </message>
    <message>
        <source>a number or a rising range such as 01-18</source>
        <translation>eine Zahl oder ein aufsteigender Bereich wie 01-18</translation>
    </message>
    <message>
        <source>brackets in pairs</source>
        <translation>paarweise gesetzte Klammern</translation>
    </message>
    <message>
        <source>a name of at most %1 characters</source>
        <translation>ein Name mit höchstens %1 Zeichen</translation>
    </message>
    <message>
        <source>Management equipment and placeholders are left out with their cables: %1.</source>
        <translation>Management-Geräte und Platzhalter werden samt ihren Kabeln ausgelassen: %1.</translation>
    </message>
    <message>
        <source>Hosts with no cable to the fabric are left out: %1.</source>
        <translation>Hosts ohne Kabel zur Fabric werden ausgelassen: %1.</translation>
    </message>
    <message>
        <source>Hosts with far fewer adapters than the rest are taken to have no GPUs: %1.</source>
        <translation>Hosts mit weit weniger Adaptern als die übrigen gelten als Hosts ohne GPUs: %1.</translation>
    </message>
    <message>
        <source>included files are not read, so put their text in place of this line</source>
        <translation>Eingebundene Dateien werden nicht gelesen; setzen Sie deren Text an die Stelle dieser Zeile</translation>
    </message>
    <message>
        <source>Error messages and other lines that describe no device were skipped: %1.</source>
        <translation>Fehlermeldungen und andere Zeilen, die kein Gerät beschreiben, wurden übersprungen: %1.</translation>
    </message>
    <message>
        <source>a node&apos;s type, its number of ports and its id in quotes</source>
        <translation>der Typ eines Knotens, seine Portzahl und seine ID in Anführungszeichen</translation>
    </message>
    <message>
        <source>a cable such as [1] &quot;node&quot;[2]</source>
        <translation>ein Kabel wie [1] &quot;node&quot;[2]</translation>
    </message>
    <message>
        <source>a Switch or Ca line before the first cable</source>
        <translation>eine Switch- oder Ca-Zeile vor dem ersten Kabel</translation>
    </message>
    <message>
        <source>a port&apos;s type, LID, number, GUID, speed and peer</source>
        <translation>Typ, LID, Nummer, GUID, Geschwindigkeit und Gegenstelle eines Ports</translation>
    </message>
    <message>
        <source>a dump may name at most %1 adapters and switches</source>
        <translation>Ein Dump darf höchstens %1 Adapter und Switches nennen</translation>
    </message>
    <message>
        <source>a node that has a record of its own</source>
        <translation>ein Knoten mit eigenem Eintrag</translation>
    </message>
    <message>
        <source>Adapter %1</source>
        <translation>Adapter %1</translation>
    </message>
    <message>
        <source>Adapters that call their host %1 are drawn as one host without GPUs.</source>
        <translation>Adapter, die ihren Host %1 nennen, werden als ein Host ohne GPUs gezeichnet.</translation>
    </message>
    <message>
        <source>Adapters that do not name their host are drawn as hosts without GPUs: %1.</source>
        <translation>Adapter, die ihren Host nicht nennen, werden als Hosts ohne GPUs gezeichnet: %1.</translation>
    </message>
    <message>
        <source>ibnetdiscover dump</source>
        <translation>ibnetdiscover-Dump</translation>
    </message>
    <message>
        <source>The file may be cut short. Devices that only their neighbours mention: %1.</source>
        <translation>Die Datei ist womöglich abgeschnitten. Geräte, die nur von ihren Nachbarn genannt werden: %1.</translation>
    </message>
    <message>
        <source>Lines that give a port a second cable are left out: %1.</source>
        <translation>Zeilen, die einem Port ein zweites Kabel zuweisen, werden ausgelassen: %1.</translation>
    </message>
    <message>
        <source>%1 names no switch, so it describes no fabric.</source>
        <translation>%1 nennt keinen Switch und beschreibt daher keine Fabric.</translation>
    </message>
    <message>
        <source>The servers are taken to be %1 on %2, and everything is priced as if bought new.</source>
        <translation>Als Server wird %1 an %2 angenommen, und alles wird zum Neupreis gerechnet.</translation>
    </message>
    <message>
        <source>%1 tray %2</source>
        <translation>%1 tray %2</translation>
    </message>
    <message>
        <source>one switch or block to a line</source>
        <translation>ein Switch oder Block je Zeile</translation>
    </message>
    <message>
        <source>a line that starts with SwitchName= or BlockName=</source>
        <translation>eine Zeile, die mit SwitchName= oder BlockName= beginnt</translation>
    </message>
    <message>
        <source>The file&apos;s LinkSpeed values have no unit, and are not used.</source>
        <translation>Die LinkSpeed-Werte der Datei haben keine Einheit und werden nicht verwendet.</translation>
    </message>
    <message>
        <source>Settings of unknown meaning were skipped: %1.</source>
        <translation>Unbekannte Einstellungen wurden übersprungen: %1.</translation>
    </message>
    <message>
        <source>a name without spaces, of at most %1 characters</source>
        <translation>ein Name ohne Leerzeichen mit höchstens %1 Zeichen</translation>
    </message>
    <message>
        <source>Nodes= or Switches=</source>
        <translation>Nodes= oder Switches=</translation>
    </message>
    <message>
        <source>Slurm tree topology</source>
        <translation>Slurm-Baumtopologie</translation>
    </message>
    <message>
        <source>Slurm block topology</source>
        <translation>Slurm-Blocktopologie</translation>
    </message>
    <message>
        <source>The file lists these nodes under more than one switch or block: %1.</source>
        <translation>Die Datei führt diese Knoten unter mehreren Switches oder Blöcken auf: %1.</translation>
    </message>
    <message>
        <source>The file names blocks but no switches. Each block is given one leaf.</source>
        <translation>Die Datei nennt Blöcke, aber keine Switches. Jeder Block erhält einen Leaf.</translation>
    </message>
    <message>
        <source>the lists may hold at most %1 names in all</source>
        <translation>die Listen dürfen zusammen höchstens %1 Namen enthalten</translation>
    </message>
    <message>
        <source>These are defined more than once, and their lists were joined: %1.</source>
        <translation>Diese sind mehrfach definiert, ihre Listen wurden zusammengeführt: %1.</translation>
    </message>
    <message>
        <source>Switches that are listed but never defined are left out: %1.</source>
        <translation>Aufgeführte, aber nirgends definierte Switches entfallen: %1.</translation>
    </message>
    <message>
        <source>a tree may have at most %1 levels</source>
        <translation>ein Baum darf höchstens %1 Stufen haben</translation>
    </message>
    <message>
        <source>the switches under %1 list each other in a circle</source>
        <translation>die Switches unter %1 verweisen im Kreis aufeinander</translation>
    </message>
    <message>
        <source>No server has a cable, so there is no topology to write for Slurm.</source>
        <translation>Kein Server hat ein Kabel, daher gibt es keine Topologie für Slurm.</translation>
    </message>
    <message>
        <source>For topology/tree. Switches that serve the same nodes share one line.</source>
        <translation>Für topology/tree. Switches mit denselben Knoten teilen sich eine Zeile.</translation>
    </message>
    <message>
        <source>Nodes without a cable are left out: %1.</source>
        <translation>Knoten ohne Kabel entfallen: %1.</translation>
    </message>
    <message>
        <source>%1, line %2: %3.</source>
        <translation>%1, Zeile %2: %3.</translation>
    </message>
    <message>
        <source>expected %1, found %2</source>
        <translation>erwartet: %1; gefunden: %2</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nichts</translation>
    </message>
    <message>
        <source>a topology file may name at most %1 devices</source>
        <translation>eine Topologiedatei darf höchstens %1 Geräte nennen</translation>
    </message>
    <message>
        <source>a topology file may hold at most %1 links</source>
        <translation>eine Topologiedatei darf höchstens %1 Links enthalten</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>a GPU from 0 to %1</source>
        <translation>eine GPU von 0 bis %1</translation>
    </message>
    <message>
        <source>%1 has no transfers under its header.</source>
        <translation>%1 enthält unter der Kopfzeile keine Übertragungen.</translation>
    </message>
    <message>
        <source>another GPU than src</source>
        <translation>eine andere GPU als src</translation>
    </message>
    <message>
        <source>a size from 1 byte to %1</source>
        <translation>eine Größe von 1 Byte bis %1</translation>
    </message>
    <message>
        <source>microseconds from 0 to %1</source>
        <translation>Mikrosekunden von 0 bis %1</translation>
    </message>
    <message>
        <source>%1 has a buffer of %2, but its ports need %3 to lose nothing. Give it more buffer, or turn flow control off.</source>
        <translation>%1 hat %2 Puffer, doch die Ports brauchen %3, um nichts zu verlieren. Vergrößern Sie den Puffer oder schalten Sie die Flusskontrolle aus.</translation>
    </message>
    <message>
        <source>The traffic has collapsed: by %1, %2 packets were sent again, and the run was ended. It needs flow control or congestion control.</source>
        <translation>Der Verkehr ist zusammengebrochen: Nach %1 waren %2 Pakete erneut gesendet, und der Lauf wurde beendet. Er braucht Flusskontrolle oder Staukontrolle.</translation>
    </message>
    <message>
        <source>Deadlock by %1: each of %2 waits for room in the next, so nothing moves any more. Paths that only go up and then down cannot do this; add the missing links, or turn flow control off.</source>
        <translation>Deadlock nach %1: %2 warten jeweils auf Platz beim Nächsten, daher bewegt sich nichts mehr. Auf Pfaden, die nur hinauf und dann hinab führen, kann das nicht geschehen; ergänzen Sie die fehlenden Links oder schalten Sie die Flusskontrolle aus.</translation>
    </message>
    <message>
        <source>No path leads from %1 to %2.</source>
        <translation>Von %1 führt kein Pfad zu %2.</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>Nicht verwendet</translation>
    </message>
    <message>
        <source>Line number</source>
        <translation>Positionsnummer</translation>
    </message>
    <message>
        <source>Section or network</source>
        <translation>Abschnitt oder Netz</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>Anmerkung</translation>
    </message>
    <message>
        <source>Quantity asked for</source>
        <translation>Angefragte Menge</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Pieces in a pack</source>
        <translation>Stück je Packung</translation>
    </message>
    <message>
        <source>Unit price, before discount</source>
        <translation>Stückpreis vor Rabatt</translation>
    </message>
    <message>
        <source>Discount</source>
        <translation>Rabatt</translation>
    </message>
    <message>
        <source>Net unit price</source>
        <translation>Nettostückpreis</translation>
    </message>
    <message>
        <source>Term</source>
        <translation>Laufzeit</translation>
    </message>
    <message>
        <source>One-time or recurring</source>
        <translation>Einmalig oder laufend</translation>
    </message>
    <message>
        <source>Optional or not</source>
        <translation>Optional oder nicht</translation>
    </message>
    <message>
        <source>Transceivers, either end</source>
        <translation>Transceiver, beliebiges Ende</translation>
    </message>
    <message>
        <source>Switch transceivers</source>
        <translation>Switch-Transceiver</translation>
    </message>
    <message>
        <source>Server transceivers</source>
        <translation>Server-Transceiver</translation>
    </message>
    <message>
        <source>Cables with ends</source>
        <translation>Konfektionierte Kabel</translation>
    </message>
    <message>
        <source>Fibres</source>
        <translation>Glasfasern</translation>
    </message>
    <message>
        <source>Fabric manager</source>
        <translation>Fabric-Manager</translation>
    </message>
    <message>
        <source>Other networks</source>
        <translation>Weitere Netze</translation>
    </message>
    <message>
        <source>Accessories</source>
        <translation>Zubehör</translation>
    </message>
    <message>
        <source>Freight</source>
        <translation>Fracht</translation>
    </message>
    <message>
        <source>Discounts and credits</source>
        <translation>Rabatte und Gutschriften</translation>
    </message>
    <message>
        <source>Not matched</source>
        <translation>Nicht zugeordnet</translation>
    </message>
    <message>
        <source>Firm</source>
        <translation>Fest</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Optional</translation>
    </message>
    <message>
        <source>Ignored</source>
        <translation>Ignoriert</translation>
    </message>
    <message>
        <source>The design needs %1, and the quote covers %2.</source>
        <translation>Der Entwurf braucht %1, das Angebot deckt %2 ab.</translation>
    </message>
    <message>
        <source>%1 at the servers have no transceiver, while there are too many for the switches.</source>
        <translation>%1 an den Servern haben keinen Transceiver, für die Switches gibt es dagegen zu viele.</translation>
    </message>
    <message>
        <source>%1 at the switches have no transceiver, while there are too many for the servers.</source>
        <translation>%1 an den Switches haben keinen Transceiver, für die Server gibt es dagegen zu viele.</translation>
    </message>
    <message>
        <source>A finned module fits only a switch, and a flat one only an adapter.</source>
        <translation>Ein Modul mit Kühlrippen passt nur in einen Switch, ein flaches nur in einen Adapter.</translation>
    </message>
    <message>
        <source>Please quote the right module for each end.</source>
        <translation>Bitte bieten Sie für jedes Ende das passende Modul an.</translation>
    </message>
    <message>
        <source>%1 are expressly left out. The design needs %2 from elsewhere.</source>
        <translation>%1 sind ausdrücklich ausgenommen. Der Entwurf braucht %2 aus anderer Quelle.</translation>
    </message>
    <message>
        <source>%1 have no line of their own. The servers must hold %2.</source>
        <translation>%1 haben keine eigene Position. Die Server müssen %2 enthalten.</translation>
    </message>
    <message>
        <source>%1 have no firm line in your quote. Who supplies the %2 that the design needs, and which model do your parts assume?</source>
        <translation>%1 haben in Ihrem Angebot keine feste Position. Wer liefert die %2 Stück, die der Entwurf braucht, und welches Modell setzen Ihre Teile voraus?</translation>
    </message>
    <message>
        <source>%1: %2 missing.</source>
        <translation>%1: Fehlmenge %2.</translation>
    </message>
    <message>
        <source>Each serves %1.</source>
        <translation>Jedes Stück reicht für %1.</translation>
    </message>
    <message>
        <source>There is an option in %1, which is not counted.</source>
        <translation>In %1 steht eine Option, die nicht mitgezählt wird.</translation>
    </message>
    <message>
        <source>Please add them, or show where the quote includes them.</source>
        <translation>Bitte ergänzen Sie diese Teile oder zeigen Sie, wo das Angebot sie enthält.</translation>
    </message>
    <message>
        <source>The quote has %1 on top of %2, and the design needs only one of them.</source>
        <translation>Das Angebot enthält %1 zusätzlich zu %2; der Entwurf braucht nur eine davon.</translation>
    </message>
    <message>
        <source>Please remove it, or say what it is for.</source>
        <translation>Bitte streichen Sie die Position oder nennen Sie ihren Zweck.</translation>
    </message>
    <message>
        <source>Adapters: %1 are quoted, but the servers come with their own.</source>
        <translation>Adapter: %1 sind angeboten, doch die Server bringen eigene mit.</translation>
    </message>
    <message>
        <source>Please remove them, or say what they are for.</source>
        <translation>Bitte streichen Sie diese Teile oder nennen Sie ihren Zweck.</translation>
    </message>
    <message>
        <source>%1: %2 more than the design needs.</source>
        <translation>%1: %2 mehr, als der Entwurf braucht.</translation>
    </message>
    <message>
        <source>Are the others spares, or for another network?</source>
        <translation>Sind die übrigen Ersatzteile oder für ein anderes Netz bestimmt?</translation>
    </message>
    <message>
        <source>The design has no fabric, so no quantity was checked.</source>
        <translation>Der Entwurf hat keine Fabric, daher wurden keine Mengen geprüft.</translation>
    </message>
    <message>
        <source>One larger switch takes the place of the design&apos;s leaves and spines. It is a single point of failure.</source>
        <translation>Ein einzelner größerer Switch ersetzt die Leaves und Spines des Entwurfs. Er ist ein Single Point of Failure.</translation>
    </message>
    <message>
        <source>Its switches are of another size than the design&apos;s, so their ports were counted.</source>
        <translation>Die Switches haben eine andere Größe als im Entwurf, daher wurden ihre Ports gezählt.</translation>
    </message>
    <message>
        <source>Please send a diagram that shows how the switches are cabled.</source>
        <translation>Bitte senden Sie einen Plan, der die Verkabelung der Switches zeigt.</translation>
    </message>
    <message>
        <source>Its dates can be read in two ways. The day was taken to go first.</source>
        <translation>Die Datumsangaben sind mehrdeutig. Sie wurden mit dem Tag zuerst gelesen.</translation>
    </message>
    <message>
        <source>Its dates can be read in two ways. The month was taken to go first.</source>
        <translation>Die Datumsangaben sind mehrdeutig. Sie wurden mit dem Monat zuerst gelesen.</translation>
    </message>
    <message>
        <source>It names no currency, so its prices were taken to be in %1.</source>
        <translation>Das Angebot nennt keine Währung, daher wurde %1 angenommen.</translation>
    </message>
    <message>
        <source>A total in another currency</source>
        <translation>Eine Summe in anderer Währung</translation>
    </message>
    <message>
        <source>Expected the code of a currency other than USD, such as EUR, found %1.</source>
        <translation>Erwartet: der Code einer anderen Währung als USD, etwa EUR; gefunden: %1.</translation>
    </message>
    <message>
        <source>Please quote a part that fits, or explain.</source>
        <translation>Bitte bieten Sie ein passendes Teil an oder erläutern Sie Ihre Wahl.</translation>
    </message>
    <message>
        <source>The design is %2, but %1 is for %3.</source>
        <translation>Der Entwurf nutzt %2, doch %1 ist für %3.</translation>
    </message>
    <message>
        <source>The design&apos;s links run at %2, but %1 reaches only %3.</source>
        <translation>Die Links des Entwurfs laufen mit %2, doch %1 erreicht nur %3.</translation>
    </message>
    <message>
        <source>The module in %1 is finned, and an adapter takes only a flat one.</source>
        <translation>Das Modul in %1 hat Kühlrippen, in einen Adapter passt aber nur ein flaches.</translation>
    </message>
    <message>
        <source>The plug of %1 is %2, and the switches&apos; cages are %3.</source>
        <translation>Der Stecker in %1 ist %2, die Steckplätze der Switches sind %3.</translation>
    </message>
    <message>
        <source>The plug of %1 is %2, which the servers&apos; adapters do not take.</source>
        <translation>Der Stecker in %1 ist %2 und passt nicht in die Adapter der Server.</translation>
    </message>
    <message>
        <source>The plug of %1 is %2, and the adapters&apos; cages are %3.</source>
        <translation>Der Stecker in %1 ist %2, die Steckplätze der Adapter sind %3.</translation>
    </message>
    <message>
        <source>The switches have %2 cages for several ports each, and the module in %1 serves only one.</source>
        <translation>Die Switches haben %2 Steckplätze für je mehrere Ports, das Modul in %1 bedient aber nur einen Port.</translation>
    </message>
    <message>
        <source>The optics in %1 are %2, and those that they must meet are %3.</source>
        <translation>Die Optik in %1 ist %2, die der Gegenseite aber %3.</translation>
    </message>
    <message>
        <source>The fibre in %1 has %2 connectors, and the modules take %3.</source>
        <translation>Die Glasfaser in %1 hat %2-Stecker, die Module brauchen aber %3.</translation>
    </message>
    <message>
        <source>Its longest cable is %1, and the planned floor has links of up to %2.</source>
        <translation>Das längste Kabel misst %1, die geplante Halle hat aber Links von bis zu %2.</translation>
    </message>
    <message>
        <source>We expect links of up to %1. Which floor plan do your cable lengths assume?</source>
        <translation>Wir erwarten Links von bis zu %1. Von welchem Hallenplan gehen Ihre Kabellängen aus?</translation>
    </message>
    <message>
        <source>1 USD = %1 %2</source>
        <translation>1 USD = %1 %2</translation>
    </message>
    <message>
        <source>%1: %2 missing</source>
        <translation>%1: Fehlmenge %2</translation>
    </message>
    <message>
        <source>%1: %2 left out</source>
        <translation>%1: %2 ausgenommen</translation>
    </message>
    <message>
        <source>%1: %2 doubled</source>
        <translation>%1: %2 doppelt</translation>
    </message>
    <message>
        <source>%1: no price in %2</source>
        <translation>%1: kein Preis in %2</translation>
    </message>
    <message>
        <source>%1: priced in %2</source>
        <translation>%1: Preis in %2</translation>
    </message>
    <message>
        <source>%1: not in every quote</source>
        <translation>%1: nicht in jedem Angebot</translation>
    </message>
    <message>
        <source>%1: not quoted</source>
        <translation>%1: nicht angeboten</translation>
    </message>
    <message>
        <source>%1: from %2 to %3 months</source>
        <translation>%1: von %2 auf %3 Monate</translation>
    </message>
    <message>
        <source>%1, in proportion</source>
        <translation>%1, anteilig</translation>
    </message>
    <message>
        <source>Its own lines</source>
        <translation>Eigene Positionen</translation>
    </message>
    <message>
        <source>Its own %1</source>
        <translation>Eigene %1</translation>
    </message>
    <message>
        <source>The price of %1</source>
        <translation>Preis von %1</translation>
    </message>
    <message>
        <source>The catalogue&apos;s price</source>
        <translation>Katalogpreis</translation>
    </message>
    <message>
        <source>No price is known</source>
        <translation>Kein Preis bekannt</translation>
    </message>
    <message>
        <source>No quote can be called the lowest until that of %1 is fully priced.</source>
        <translation>Welches Angebot das günstigste ist, steht erst fest, wenn das von %1 alle Preise enthält.</translation>
    </message>
    <message>
        <source>Once levelled, %1 and %2 cost the same.</source>
        <translation>Angeglichen kosten %1 und %2 gleich viel.</translation>
    </message>
    <message>
        <source>Once levelled, %1 is the lowest, by %2 (%3).</source>
        <translation>Angeglichen ist %1 am günstigsten, mit %2 Abstand (%3).</translation>
    </message>
    <message>
        <source>As quoted, %1 only looks cheaper.</source>
        <translation>%1 wirkt laut Angebot nur scheinbar günstiger.</translation>
    </message>
    <message>
        <source>As quoted</source>
        <translation>Laut Angebot</translation>
    </message>
    <message>
        <source>no price</source>
        <translation>kein Preis</translation>
    </message>
    <message>
        <source>Levelled</source>
        <translation>Angeglichen</translation>
    </message>
    <message>
        <source>no rate</source>
        <translation>kein Kurs</translation>
    </message>
    <message>
        <source>There is no exchange rate for %1.</source>
        <translation>Für %1 gibt es keinen Wechselkurs.</translation>
    </message>
    <message>
        <source>Some parts from %1 do not fit, and are counted at their quoted prices.</source>
        <translation>Einige Teile von %1 passen nicht und zählen zu ihren Angebotspreisen.</translation>
    </message>
    <message>
        <source>In %1, before tax, with support and licences for %2 months.</source>
        <translation>In %1, vor Steuern, mit Support und Lizenzen für %2 Monate.</translation>
    </message>
    <message>
        <source>In %1, before tax.</source>
        <translation>In %1, vor Steuern.</translation>
    </message>
    <message>
        <source>Converted at %1.</source>
        <translation>Umgerechnet zu %1.</translation>
    </message>
    <message>
        <source>Amounts in %1</source>
        <translation>Beträge in %1</translation>
    </message>
    <message>
        <source>Priced from</source>
        <translation>Preisquelle</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Blatt</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Counted as</source>
        <translation>Gezählt als</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Stück</translation>
    </message>
    <message>
        <source>Amount (%1)</source>
        <translation>Betrag (%1)</translation>
    </message>
    <message>
        <source>Its quantity is no number</source>
        <translation>Die Menge ist keine Zahl</translation>
    </message>
    <message>
        <source>A price without a quantity</source>
        <translation>Ein Preis ohne Menge</translation>
    </message>
    <message>
        <source>Its quantity is zero</source>
        <translation>Die Menge ist null</translation>
    </message>
    <message>
        <source>The vendor leaves it out</source>
        <translation>Vom Anbieter ausgenommen</translation>
    </message>
    <message>
        <source>Its formulas have no result. Open the file in a spreadsheet and save it</source>
        <translation>Die Formeln haben kein Ergebnis. Öffnen und speichern Sie die Datei in einer Tabellenkalkulation</translation>
    </message>
    <message>
        <source>Marked as an option</source>
        <translation>Als Option gekennzeichnet</translation>
    </message>
    <message>
        <source>Among the options</source>
        <translation>Steht unter den Optionen</translation>
    </message>
    <message>
        <source>We checked your quote against a compute fabric with links of %1: %2 to the servers, and %3 between switches. Other parts that give the same links are welcome.</source>
        <translation>Wir haben Ihr Angebot mit einer Compute-Fabric abgeglichen, deren Links mit %1 laufen: %2 zu den Servern und %3 zwischen Switches. Andere Teile, die dieselben Links ergeben, sind willkommen.</translation>
    </message>
    <message>
        <source>Questions for %1</source>
        <translation>Fragen an %1</translation>
    </message>
    <message>
        <source>item %1</source>
        <translation>Position %1</translation>
    </message>
    <message>
        <source>row %1 of %2</source>
        <translation>Zeile %1 in %2</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>Counted</source>
        <translation>Gezählt</translation>
    </message>
    <message>
        <source>Not understood</source>
        <translation>Nicht verstanden</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2 for a quote.</source>
        <translation>%1 überschreitet die Grenze von %2 für ein Angebot.</translation>
    </message>
    <message>
        <source>%1 has more than the limit of %2 columns.</source>
        <translation>%1 überschreitet die Grenze von %2 Spalten.</translation>
    </message>
    <message>
        <source>The sheet %1 is hidden, and was not read.</source>
        <translation>Das Blatt %1 ist ausgeblendet und wurde nicht gelesen.</translation>
    </message>
    <message>
        <source>The point in %1 was taken to set off thousands.</source>
        <translation>Der Punkt in %1 wurde als Tausendertrennzeichen gelesen.</translation>
    </message>
    <message>
        <source>%1 has no priced lines. Expected a table with a description, a quantity and a unit price or a line total.</source>
        <translation>%1 enthält keine Positionen mit Preis. Erwartet wird eine Tabelle mit Beschreibung, Menge und Stückpreis oder Positionssumme.</translation>
    </message>
    <message>
        <source>A project holds at most %1 quotes. Remove one first.</source>
        <translation>Ein Projekt fasst höchstens %1 Angebote. Entfernen Sie zuerst eines.</translation>
    </message>
    <message>
        <source>Quote of %1</source>
        <translation>Angebot von %1</translation>
    </message>
    <message>
        <source>%1, at 1 USD = %2 %3</source>
        <translation>%1, zu 1 USD = %2 %3</translation>
    </message>
    <message>
        <source>Hidden, but part of the printed total</source>
        <translation>Ausgeblendet, aber Teil der ausgewiesenen Summe</translation>
    </message>
    <message>
        <source>A hidden row</source>
        <translation>Eine ausgeblendete Zeile</translation>
    </message>
    <message>
        <source>Outside the table, but part of the printed total</source>
        <translation>Außerhalb der Tabelle, aber Teil der ausgewiesenen Summe</translation>
    </message>
    <message>
        <source>Outside the table</source>
        <translation>Außerhalb der Tabelle</translation>
    </message>
    <message>
        <source>After the total, so taken as an option</source>
        <translation>Steht nach der Summe, gilt daher als Option</translation>
    </message>
    <message>
        <source>The tax that the prices include</source>
        <translation>Die in den Preisen enthaltene Steuer</translation>
    </message>
    <message>
        <source>%1, by your choice</source>
        <translation>%1, von Ihnen gewählt</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Fehlt</translation>
    </message>
    <message>
        <source>Doubled</source>
        <translation>Doppelt</translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translation>Rechenfehler</translation>
    </message>
    <message>
        <source>No price</source>
        <translation>Kein Preis</translation>
    </message>
    <message>
        <source>Lapsed</source>
        <translation>Abgelaufen</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>%1 ports</source>
        <translation>%1 Ports</translation>
    </message>
    <message>
        <source>%1 link ends</source>
        <translation>%1 Link-Enden</translation>
    </message>
    <message>
        <source>%1 links</source>
        <translation>%1 Links</translation>
    </message>
    <message>
        <source>A figure for information</source>
        <translation>Eine Zahl zur Information</translation>
    </message>
    <message>
        <source>Tax</source>
        <translation>Steuer</translation>
    </message>
    <message>
        <source>A total</source>
        <translation>Eine Summe</translation>
    </message>
    <message>
        <source>Headings</source>
        <translation>Überschriften</translation>
    </message>
    <message>
        <source>Asked for, but not filled in</source>
        <translation>Angefragt, aber nicht ausgefüllt</translation>
    </message>
    <message>
        <source>A section&apos;s heading</source>
        <translation>Überschrift eines Abschnitts</translation>
    </message>
    <message>
        <source>Part of a line&apos;s description</source>
        <translation>Teil einer Positionsbeschreibung</translation>
    </message>
    <message>
        <source>It has more values than there are headings</source>
        <translation>Mehr Werte als Überschriften</translation>
    </message>
    <message>
        <source>The sum of other lines</source>
        <translation>Die Summe anderer Positionen</translation>
    </message>
    <message>
        <source>Part of the bundle above</source>
        <translation>Teil des Pakets darüber</translation>
    </message>
    <message>
        <source>Worked out from its percentage</source>
        <translation>Aus dem Prozentsatz errechnet</translation>
    </message>
    <message>
        <source>The sum of the lines&apos; own discounts</source>
        <translation>Die Summe der Positionsrabatte</translation>
    </message>
    <message>
        <source>The first of the alternatives</source>
        <translation>Die erste der Alternativen</translation>
    </message>
    <message>
        <source>In %1, %2 × %3 is %4, but %5 is printed.</source>
        <translation>In %1 ergibt %2 × %3 den Betrag %4, ausgewiesen sind aber %5.</translation>
    </message>
    <message>
        <source>Please correct the line and the total.</source>
        <translation>Bitte korrigieren Sie die Position und die Summe.</translation>
    </message>
    <message>
        <source>The total in %1 is printed as %2, but its lines add up to %3.</source>
        <translation>Die Summe in %1 ist mit %2 ausgewiesen, ihre Positionen ergeben aber %3.</translation>
    </message>
    <message>
        <source>The difference is the amount of %1.</source>
        <translation>Die Differenz entspricht dem Betrag von %1.</translation>
    </message>
    <message>
        <source>Which is right?</source>
        <translation>Was ist richtig?</translation>
    </message>
    <message>
        <source>The discount in %1 is %2, which is not %3 of any run of the lines.</source>
        <translation>Der Rabatt in %1 beträgt %2. Bei keiner Folge von Positionen entspricht das %3.</translation>
    </message>
    <message>
        <source>What does it apply to?</source>
        <translation>Worauf bezieht er sich?</translation>
    </message>
    <message>
        <source>There is no price for %1, so the total leaves it out.</source>
        <translation>%1 hat keinen Preis und fehlt daher in der Summe.</translation>
    </message>
    <message>
        <source>Please give a firm price for %1.</source>
        <translation>Bitte nennen Sie einen festen Preis für %1.</translation>
    </message>
    <message>
        <source>The price of %1 is in %2, so the total in %3 leaves it out.</source>
        <translation>Der Preis von %1 lautet auf %2 und fehlt daher in der Summe in %3.</translation>
    </message>
    <message>
        <source>Please price %1 in %2, like the rest.</source>
        <translation>Bitte nennen Sie den Preis für %1 wie die übrigen in %2.</translation>
    </message>
    <message>
        <source>The price of %1 is zero.</source>
        <translation>Der Preis von %1 ist null.</translation>
    </message>
    <message>
        <source>Please confirm that %1 comes at no charge.</source>
        <translation>Bitte bestätigen Sie, dass %1 kostenlos ist.</translation>
    </message>
    <message>
        <source>The total includes %1, which is hidden.</source>
        <translation>Die Summe enthält die ausgeblendete %1.</translation>
    </message>
    <message>
        <source>Is %1, which is hidden in the file, meant to be part of the offer?</source>
        <translation>Soll die in der Datei ausgeblendete %1 zum Angebot gehören?</translation>
    </message>
    <message>
        <source>Rows not understood, and so not in the total: %1. The first is %2.</source>
        <translation>Nicht verstandene Zeilen, die daher in der Summe fehlen: %1. Die erste ist %2.</translation>
    </message>
    <message>
        <source>Lines in the total that match no kind of part: %1. The first is %2.</source>
        <translation>Positionen in der Summe, die zu keiner Teileart passen: %1. Die erste ist %2.</translation>
    </message>
    <message>
        <source>It does not say until when its prices hold.</source>
        <translation>Das Angebot nennt nicht, bis wann seine Preise gelten.</translation>
    </message>
    <message>
        <source>Until which date do your prices hold?</source>
        <translation>Bis zu welchem Datum gelten Ihre Preise?</translation>
    </message>
    <message>
        <source>The offer lapsed after %1.</source>
        <translation>Das Angebot galt nur bis %1.</translation>
    </message>
    <message>
        <source>Your offer lapsed after %1. Please renew it.</source>
        <translation>Ihr Angebot galt nur bis %1. Bitte erneuern Sie es.</translation>
    </message>
    <message>
        <source>The offer lapses soon, after %1.</source>
        <translation>Das Angebot gilt nur noch bis %1.</translation>
    </message>
    <message>
        <source>Can you extend your offer beyond %1?</source>
        <translation>Können Sie Ihr Angebot über den %1 hinaus verlängern?</translation>
    </message>
    <message>
        <source>Please price support for %1 months, and state its hours and replacement times.</source>
        <translation>Bitte bieten Sie Support für %1 Monate an und nennen Sie Servicezeiten und Austauschfristen.</translation>
    </message>
    <message>
        <source>It has no line for support.</source>
        <translation>Das Angebot hat keine Position für Support.</translation>
    </message>
    <message>
        <source>The support in %1 lasts %2 months, though the quote speaks of %3.</source>
        <translation>Der Support in %1 läuft %2 Monate, obwohl das Angebot von %3 spricht.</translation>
    </message>
    <message>
        <source>The support in %1 lasts %2 months, where %3 are usual.</source>
        <translation>Der Support in %1 läuft %2 Monate, üblich sind %3.</translation>
    </message>
    <message>
        <source>The goods count as accepted once some time has passed, whatever the tests show.</source>
        <translation>Die Ware gilt nach Ablauf einer Frist als abgenommen, gleich was die Tests zeigen.</translation>
    </message>
    <message>
        <source>Please strike out acceptance by lapse of time. Acceptance follows the agreed tests.</source>
        <translation>Bitte streichen Sie die Abnahme durch Fristablauf. Die Abnahme richtet sich nach den vereinbarten Tests.</translation>
    </message>
    <message>
        <source>No payment depends on the acceptance tests.</source>
        <translation>Keine Zahlung hängt von den Abnahmetests ab.</translation>
    </message>
    <message>
        <source>Will you tie the last payment to the acceptance tests?</source>
        <translation>Sind Sie bereit, die Schlusszahlung an die Abnahmetests zu binden?</translation>
    </message>
    <message>
        <source>Freight is not in the total.</source>
        <translation>Die Fracht ist nicht in der Summe enthalten.</translation>
    </message>
    <message>
        <source>What will freight, insurance and duties cost?</source>
        <translation>Was kosten Fracht, Versicherung und Zoll?</translation>
    </message>
    <message>
        <source>It has no line for spares.</source>
        <translation>Das Angebot hat keine Position für Ersatzteile.</translation>
    </message>
    <message>
        <source>Which spares do you advise keeping on site, and what do they cost?</source>
        <translation>Welche Ersatzteile empfehlen Sie vor Ort, und was kosten sie?</translation>
    </message>
    <message>
        <source>Lines for storage or management networks are in the total, but their quantities are not checked.</source>
        <translation>Positionen für Speicher- oder Managementnetze sind in der Summe enthalten, ihre Mengen werden aber nicht geprüft.</translation>
    </message>
    <message>
        <source>It has no lines for storage or management networks.</source>
        <translation>Das Angebot hat keine Positionen für Speicher- oder Managementnetze.</translation>
    </message>
    <message>
        <source>The switches are externally managed, and no fabric manager is firm.</source>
        <translation>Die Switches werden extern verwaltet, doch kein Fabric-Manager ist fest angeboten.</translation>
    </message>
    <message>
        <source>It has no fabric manager.</source>
        <translation>Das Angebot enthält keinen Fabric-Manager.</translation>
    </message>
    <message>
        <source>Every switch port is in use.</source>
        <translation>Alle Switch-Ports sind belegt.</translation>
    </message>
    <message>
        <source>Where does the subnet manager run, and on which port?</source>
        <translation>Wo läuft der Subnetz-Manager, und an welchem Port?</translation>
    </message>
    <message>
        <source>Optics</source>
        <translation>Optik</translation>
    </message>
    <message>
        <source>Slow links</source>
        <translation>Langsame Links</translation>
    </message>
    <message>
        <source>Lost settings</source>
        <translation>Verlorene Einstellungen</translation>
    </message>
    <message>
        <source>Work redone</source>
        <translation>Wiederholte Arbeit</translation>
    </message>
    <message>
        <source>Restarts</source>
        <translation>Neustarts</translation>
    </message>
    <message>
        <source>Servers out</source>
        <translation>Serverausfälle</translation>
    </message>
    <message>
        <source>Slow fabric</source>
        <translation>Langsame Fabric</translation>
    </message>
    <message>
        <source>%1 %2G</source>
        <translation>%1 %2G</translation>
    </message>
    <message>
        <source>%1 planes</source>
        <translation>%1 Ebenen</translation>
    </message>
    <message>
        <source>%1 tiers</source>
        <translation>%1 Stufen</translation>
    </message>
    <message>
        <source>%1 GPUs, no fabric</source>
        <translation>%1 GPUs, keine Fabric</translation>
    </message>
    <message>
        <source>No design meets the deadline. The fastest, %1, takes %2. Allow more time or wider limits, or train on fewer tokens.</source>
        <translation>Kein Entwurf hält die Frist ein. Der schnellste, %1, braucht %2. Geben Sie mehr Zeit, lockern Sie die Grenzen oder trainieren Sie mit weniger Tokens.</translation>
    </message>
    <message>
        <source>No design can be built. %1</source>
        <translation>Kein Entwurf lässt sich bauen. %1</translation>
    </message>
    <message>
        <source>Some parts have no price, or do not fit their switches.</source>
        <translation>Einige Teile haben keinen Preis oder passen nicht zu ihren Switches.</translation>
    </message>
    <message>
        <source>No layout meets the latency target.</source>
        <translation>Keine Aufteilung erreicht das Latenzziel.</translation>
    </message>
    <message>
        <source>The model&apos;s usual batch of %1 sequences would leave so many GPUs idle, so these designs use %2. Ask the people who train it whether they can.</source>
        <translation>Der übliche Batch des Modells von %1 Sequenzen würde so viele GPUs nicht auslasten, daher nutzen diese Entwürfe %2. Fragen Sie das Trainingsteam, ob das möglich ist.</translation>
    </message>
    <message>
        <source>Cheapest that works</source>
        <translation>Günstigste Lösung</translation>
    </message>
    <message>
        <source>With each fabric&apos;s usual switch, nothing cheaper meets the deadline.</source>
        <translation>Mit dem üblichen Switch jeder Fabric hält nichts Günstigeres die Frist ein.</translation>
    </message>
    <message>
        <source>With each fabric&apos;s usual switch, nothing cheaper comes within a tenth of the fastest.</source>
        <translation>Mit dem üblichen Switch jeder Fabric kommt nichts Günstigeres bis auf ein Zehntel an den schnellsten Entwurf heran.</translation>
    </message>
    <message>
        <source>The usual advice</source>
        <translation>Der übliche Rat</translation>
    </message>
    <message>
        <source>Another fabric</source>
        <translation>Andere Fabric</translation>
    </message>
    <message>
        <source>The best value on %1, as a second source of quotes.</source>
        <translation>Der wirtschaftlichste Entwurf mit %1, als zweite Quelle für Angebote.</translation>
    </message>
    <message>
        <source>Next best</source>
        <translation>Nächstbeste Wahl</translation>
    </message>
    <message>
        <source>Of the rest, its work costs the least.</source>
        <translation>Von den übrigen leistet er die Arbeit am günstigsten.</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>GPUs wait for the fabric %1 of the time.</source>
        <translation>Die GPUs warten %1 der Zeit auf die Fabric.</translation>
    </message>
    <message>
        <source>Its other jobs slow the worst-placed one by %1.</source>
        <translation>Die anderen Jobs bremsen den am schlechtesten platzierten um %1.</translation>
    </message>
    <message>
        <source>It is simulated untuned, since nobody will tune it.</source>
        <translation>Ohne Tuning simuliert, da niemand es übernehmen wird.</translation>
    </message>
    <message>
        <source>Somebody must tune it, and keep it tuned.</source>
        <translation>Jemand muss das Tuning übernehmen und laufend pflegen.</translation>
    </message>
    <message>
        <source>Projected: nobody has published measurements of this fabric.</source>
        <translation>Prognose: Zu dieser Fabric hat niemand Messungen veröffentlicht.</translation>
    </message>
    <message>
        <source>Larger than asked</source>
        <translation>Größer als verlangt</translation>
    </message>
    <message>
        <source>The best value at this size.</source>
        <translation>Der wirtschaftlichste Entwurf dieser Größe.</translation>
    </message>
    <message>
        <source>Give a number of GPUs, a budget or a deadline.</source>
        <translation>Geben Sie eine GPU-Anzahl, ein Budget oder eine Frist an.</translation>
    </message>
    <message>
        <source>%1, found %2.</source>
        <translation>%1; gefunden: %2.</translation>
    </message>
    <message>
        <source>The budget: expected an amount in %1, such as 40M</source>
        <translation>Budget: Erwartet wird ein Betrag in %1, etwa 40M</translation>
    </message>
    <message>
        <source>day</source>
        <comment>a regular expression</comment>
        <translation>Tage?</translation>
    </message>
    <message>
        <source>week</source>
        <comment>a regular expression</comment>
        <translation>Wochen?</translation>
    </message>
    <message>
        <source>month</source>
        <comment>a regular expression</comment>
        <translation>Monate?</translation>
    </message>
    <message>
        <source>The deadline: expected a number of days, such as 90</source>
        <translation>Frist: Erwartet wird eine Anzahl Tage, etwa 90</translation>
    </message>
    <message>
        <source>The power limit: expected kilowatts, such as 1500</source>
        <translation>Leistungsgrenze: Erwartet werden Kilowatt, etwa 1500</translation>
    </message>
    <message>
        <source>So many requests would take more than %1 GPUs.</source>
        <translation>So viele Anfragen bräuchten mehr als %1 GPUs.</translation>
    </message>
    <message>
        <source>Requests reach each server over the front-end network.</source>
        <translation>Anfragen erreichen jeden Server über das Frontend-Netz.</translation>
    </message>
    <message>
        <source>Prefill apart</source>
        <translation>Prefill getrennt</translation>
    </message>
    <message>
        <source>Most serving runs on Ethernet.</source>
        <translation>Inferenz läuft meist über Ethernet.</translation>
    </message>
    <message>
        <source>Lowest latency</source>
        <translation>Geringste Latenz</translation>
    </message>
    <message>
        <source>Every token crosses the fabric many times.</source>
        <translation>Jedes Token durchquert die Fabric viele Male.</translation>
    </message>
    <message>
        <source>With room for a failure</source>
        <translation>Mit Ausfallreserve</translation>
    </message>
    <message>
        <source>It still meets the target while a server is out.</source>
        <translation>Das Ziel wird auch erreicht, wenn ein Server ausfällt.</translation>
    </message>
    <message>
        <source>%1 does not divide by the fixed tensor, pipeline and expert degrees, or does not fit in memory with them. Set them to automatic.</source>
        <translation>%1 lässt sich nicht durch die festgelegten Tensor-, Pipeline- und Expertengrade teilen oder passt damit nicht in den Speicher. Stellen Sie sie auf „Automatisch“.</translation>
    </message>
    <message>
        <source>%1 needs %2 for its weights and %3 for the cache of one request, which fits no layout on %4 GPUs of %5. Add GPUs, or choose a narrower precision or shorter prompts.</source>
        <translation>%1 braucht %2 für die Gewichte und %3 für den Cache einer Anfrage. Das passt in keine Aufteilung auf %4 GPUs mit je %5. Fügen Sie GPUs hinzu oder wählen Sie eine geringere Genauigkeit oder kürzere Prompts.</translation>
    </message>
    <message>
        <source>With prefill and decode apart, each prompt&apos;s cache must cross a fabric. Choose one, or keep them together.</source>
        <translation>Sind Prefill und Decode getrennt, muss der Cache jedes Prompts über eine Fabric. Wählen Sie eine oder lassen Sie beide zusammen.</translation>
    </message>
    <message>
        <source>With prefill and decode apart, %1 needs %2 GPUs that reach each other, and there are %3. Add GPUs or a fabric.</source>
        <translation>Sind Prefill und Decode getrennt, braucht %1 %2 GPUs, die einander erreichen; es gibt aber nur %3. Fügen Sie GPUs oder eine Fabric hinzu.</translation>
    </message>
    <message>
        <source>One copy of %1 needs %2 GPUs that reach each other, and there are %3. Add GPUs or a fabric, or choose a narrower precision.</source>
        <translation>Eine Kopie von %1 braucht %2 GPUs, die einander erreichen; es gibt aber nur %3. Fügen Sie GPUs oder eine Fabric hinzu oder wählen Sie eine geringere Genauigkeit.</translation>
    </message>
    <message>
        <source>Compute</source>
        <translation>Compute</translation>
    </message>
    <message>
        <source>Fabric manager %1</source>
        <translation>Fabric-Manager %1</translation>
    </message>
    <message>
        <source>Storage fabric manager %1</source>
        <translation>Speicher-Fabric-Manager %1</translation>
    </message>
    <message>
        <source>Storage array %1</source>
        <translation>Speichersystem %1</translation>
    </message>
    <message>
        <source>Power unit %1</source>
        <translation>Stromverteiler %1</translation>
    </message>
    <message>
        <source>%1 cannot run with the algorithm %2.</source>
        <translation>%1 läuft nicht mit dem Algorithmus %2.</translation>
    </message>
    <message>
        <source>That algorithm needs a fabric with switch reduction turned on.</source>
        <translation>Dieser Algorithmus braucht eine Fabric mit eingeschalteter Switch-Reduktion.</translation>
    </message>
    <message>
        <source>%1 cannot reduce in its scale-up switches.</source>
        <translation>%1 kann in seinen Scale-up-Switches nicht reduzieren.</translation>
    </message>
    <message>
        <source>A collective needs at least 2 GPUs.</source>
        <translation>Eine Kollektivoperation braucht mindestens 2 GPUs.</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Ring</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Baum</translation>
    </message>
    <message>
        <source>NVLink reduction</source>
        <translation>NVLink-Reduktion</translation>
    </message>
    <message>
        <source>Direct</source>
        <translation>Direkt</translation>
    </message>
    <message>
        <source>Repair all faults</source>
        <translation>Alle Störungen beheben</translation>
    </message>
    <message>
        <source>Use enhanced ECMP</source>
        <translation>Enhanced ECMP nutzen</translation>
    </message>
    <message>
        <source>Use adaptive routing</source>
        <translation>Adaptives Routing nutzen</translation>
    </message>
    <message>
        <source>Build it 1:1</source>
        <translation>1:1 bauen</translation>
    </message>
    <message>
        <source>Pack the job</source>
        <translation>Job kompakt platzieren</translation>
    </message>
    <message>
        <source>Wire by rails</source>
        <translation>Nach Rails verkabeln</translation>
    </message>
    <message>
        <source>Use RoCEv2</source>
        <translation>RoCEv2 nutzen</translation>
    </message>
    <message>
        <source>Use a batch of %1</source>
        <translation>Batch auf %1 setzen</translation>
    </message>
    <message>
        <source>Use %1 GPUs</source>
        <translation>%1 GPUs nutzen</translation>
    </message>
    <message>
        <source>Ask for %1 a second</source>
        <translation>%1 pro Sekunde ansetzen</translation>
    </message>
    <message>
        <source>Of the %1 GPUs, only %2 reach each other. The job and its MFU are those of these.</source>
        <translation>Von den %1 GPUs erreichen nur %2 einander. Der Job und seine MFU beziehen sich auf diese.</translation>
    </message>
    <message>
        <source>Servers come whole, so %1 GPUs are bought for the %2 that the job may use.</source>
        <translation>Server gibt es nur ganz, daher werden %1 GPUs gekauft, von denen der Job %2 nutzen darf.</translation>
    </message>
    <message>
        <source>The fastest layout for this batch uses %1 of the %2 GPUs. The rest idle, and MFU counts them.</source>
        <translation>Die schnellste Aufteilung für diesen Batch nutzt %1 der %2 GPUs. Die übrigen stehen still und zählen in der MFU mit.</translation>
    </message>
    <message>
        <source>Whole copies of the model use %1 of the %2 GPUs.</source>
        <translation>Ganze Kopien des Modells nutzen %1 der %2 GPUs.</translation>
    </message>
    <message>
        <source>Compute is set to %1 of its speed in the published runs.</source>
        <translation>Die Rechengeschwindigkeit ist auf %1 des Werts der veröffentlichten Läufe gesetzt.</translation>
    </message>
    <message>
        <source>MFU is against the %1 peak, so it is lower than in bf16 although training is faster.</source>
        <translation>Die MFU bezieht sich auf die %1-Spitzenleistung und ist daher niedriger als in bf16, obwohl das Training schneller ist.</translation>
    </message>
    <message>
        <source>The design&apos;s faults hold for the whole run, on top of those that chance brings.</source>
        <translation>Die Störungen des Entwurfs gelten für den ganzen Lauf, zusätzlich zu den zufälligen.</translation>
    </message>
    <message>
        <source>MFU and tokens a second are those of all %1 jobs. The step and its latency are the slowest job&apos;s.</source>
        <translation>MFU und Tokens pro Sekunde gelten für alle %1 Jobs. Der Schritt und seine Latenz sind die des langsamsten Jobs.</translation>
    </message>
    <message>
        <source>This many tokens take longer than the cluster&apos;s whole term.</source>
        <translation>So viele Tokens dauern länger als die ganze Laufzeit des Clusters.</translation>
    </message>
    <message>
        <source>With these congestion settings the cost of a jam is rough, often by a factor of two, and is paid anew in every phase. Look closer at a hotspot to see it packet by packet.</source>
        <translation>Mit diesen Staueinstellungen sind die Kosten eines Staus nur grob bekannt, oft auf den Faktor zwei, und fallen in jeder Phase neu an. „Genauer ansehen“ zeigt einen Engpass Paket für Paket.</translation>
    </message>
    <message>
        <source>The marking band ends before it starts, so every packet is marked from %1 on.</source>
        <translation>Der Markierungsbereich endet vor seinem Beginn, daher wird ab %1 jedes Paket markiert.</translation>
    </message>
    <message>
        <source>TCP runs on the host&apos;s processors: %1 a connection and %2 a GPU at most, whatever the port. Queue pairs sets the number of connections.</source>
        <translation>TCP läuft auf den Prozessoren des Hosts: höchstens %1 je Verbindung und %2 je GPU, unabhängig vom Port. „Queue-Pairs“ legt die Zahl der Verbindungen fest.</translation>
    </message>
    <message>
        <source>Switch reduction speeds up only an all-reduce, and the fastest layout that fits has none.</source>
        <translation>Switch-Reduktion beschleunigt nur ein All-Reduce, und die schnellste passende Aufteilung hat keines.</translation>
    </message>
    <message>
        <source>No %1 switch in the catalogue reduces in the network. This is a what-if.</source>
        <translation>Kein %1-Switch im Katalog reduziert im Netz. Dies ist ein Gedankenspiel.</translation>
    </message>
    <message>
        <source>Per-packet balancing needs adapters that take packets out of order. Ask the vendor.</source>
        <translation>Lastverteilung je Paket braucht Adapter, die Pakete in beliebiger Reihenfolge annehmen. Fragen Sie den Anbieter.</translation>
    </message>
    <message>
        <source>%1, from announced figures</source>
        <translation>%1, nach angekündigten Werten</translation>
    </message>
    <message>
        <source>how much congestion slows a token</source>
        <translation>wie stark Stau ein Token bremst</translation>
    </message>
    <message>
        <source>%1, from its public description</source>
        <translation>%1, nach der öffentlichen Beschreibung</translation>
    </message>
    <message>
        <source>the host&apos;s TCP limits on fast ports</source>
        <translation>die TCP-Grenzen des Hosts an schnellen Ports</translation>
    </message>
    <message>
        <source>the cost of faults</source>
        <translation>die Kosten von Störungen</translation>
    </message>
    <message>
        <source>how jobs slow each other</source>
        <translation>wie Jobs einander bremsen</translation>
    </message>
    <message>
        <source>how much congestion slows the step</source>
        <translation>wie stark Stau den Schritt bremst</translation>
    </message>
    <message>
        <source>how long queues delay packets</source>
        <translation>wie lange Warteschlangen Pakete verzögern</translation>
    </message>
    <message>
        <source>no switches</source>
        <translation>keine Switches</translation>
    </message>
    <message numerus="yes">
        <source>%Ln switch(es)</source>
        <translation>
            <numerusform>%Ln Switch</numerusform>
            <numerusform>%Ln Switches</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln leaf(s)</source>
        <translation>
            <numerusform>%Ln Leaf</numerusform>
            <numerusform>%Ln Leaves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln spine(s)</source>
        <translation>
            <numerusform>%Ln Spine</numerusform>
            <numerusform>%Ln Spines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln core(s)</source>
        <translation>
            <numerusform>%Ln Core</numerusform>
            <numerusform>%Ln Cores</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>tensor %1 × pipeline %2 × data %3</source>
        <translation>Tensor %1 × Pipeline %2 × Daten %3</translation>
    </message>
    <message>
        <source>%1 × context %2</source>
        <translation>%1 × Kontext %2</translation>
    </message>
    <message>
        <source>%1, experts over %2</source>
        <translation>%1, Experten auf %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln micro-batch(es) of %1</source>
        <translation>
            <numerusform>%Ln Mikro-Batch zu %1</numerusform>
            <numerusform>%Ln Mikro-Batches zu je %1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 chunks a stage</source>
        <translation>%1 Chunks je Stufe</translation>
    </message>
    <message>
        <source>nothing sharded</source>
        <translation>kein Sharding</translation>
    </message>
    <message>
        <source>optimizer sharded</source>
        <translation>Optimierer-Sharding</translation>
    </message>
    <message>
        <source>fully sharded</source>
        <translation>volles Sharding</translation>
    </message>
    <message>
        <source>recomputed</source>
        <translation>neu berechnet</translation>
    </message>
    <message>
        <source>partly recomputed</source>
        <translation>teilweise neu berechnet</translation>
    </message>
    <message>
        <source>%1: weights and gradients %2, optimizer %3, activations %4</source>
        <translation>%1: Gewichte und Gradienten %2, Optimierer %3, Aktivierungen %4</translation>
    </message>
    <message>
        <source>Slowest GPU</source>
        <translation>Langsamste GPU</translation>
    </message>
    <message>
        <source>A global batch of %1 sequences cannot keep %2 GPUs busy, on any fabric. Ask the people who train the model how large it may be.</source>
        <translation>Ein globaler Batch von %1 Sequenzen kann %2 GPUs mit keiner Fabric auslasten. Fragen Sie das Trainingsteam, wie groß er sein darf.</translation>
    </message>
    <message>
        <source>%1 Source: %2</source>
        <translation>%1 Quelle: %2</translation>
    </message>
    <message>
        <source>The %1 in %2 does not run %3. The price is for an equivalent server with %4.</source>
        <translation>Der Adapter %1 in %2 unterstützt %3 nicht. Der Preis gilt für einen gleichwertigen Server mit %4.</translation>
    </message>
    <message>
        <source>No part has this port count, so the switch is generic and its price is estimated.</source>
        <translation>Kein Teil hat diese Portzahl, daher ist der Switch generisch und sein Preis geschätzt.</translation>
    </message>
    <message>
        <source>%1 needs %2 ports but has %3.</source>
        <translation>%1 braucht %2 Ports, hat aber %3.</translation>
    </message>
    <message>
        <source>Remove %1 of its links or choose a larger switch.</source>
        <translation>Entfernen Sie %1 seiner Links oder wählen Sie einen größeren Switch.</translation>
    </message>
    <message>
        <source>%1 needs %2 cages but has %3.</source>
        <translation>%1 braucht %2 Steckplätze, hat aber %3.</translation>
    </message>
    <message>
        <source>Links of different speeds do not share a cage. Remove some or choose a larger switch.</source>
        <translation>Verschieden schnelle Links teilen sich keinen Steckplatz. Entfernen Sie einige oder wählen Sie einen größeren Switch.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more switch(es) also lack ports.</source>
        <translation>
            <numerusform>Auch %Ln weiterer Switch hat zu wenige Ports.</numerusform>
            <numerusform>Auch %Ln weitere Switches haben zu wenige Ports.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: more links than the %2 compute ports of %3.</source>
        <translation>%1: mehr Links als die %2 Compute-Ports von %3.</translation>
    </message>
    <message>
        <source>The extra links are neither simulated nor priced. Remove them, or choose another server.</source>
        <translation>Die überzähligen Links zählen weder in der Simulation noch im Preis. Entfernen Sie sie oder wählen Sie einen anderen Server.</translation>
    </message>
    <message>
        <source>Remove the extra links</source>
        <translation>Überzählige Links entfernen</translation>
    </message>
    <message>
        <source>The drawing has switches, but the design has no fabric.</source>
        <translation>Die Zeichnung enthält Switches, doch der Entwurf hat keine Fabric.</translation>
    </message>
    <message>
        <source>Choose a fabric, or delete the switches.</source>
        <translation>Wählen Sie eine Fabric oder löschen Sie die Switches.</translation>
    </message>
    <message>
        <source>%1: %2 does not run %3.</source>
        <translation>%1: %2 unterstützt %3 nicht.</translation>
    </message>
    <message>
        <source>Choose a switch of this fabric, or another fabric.</source>
        <translation>Wählen Sie einen Switch dieser Fabric oder eine andere Fabric.</translation>
    </message>
    <message>
        <source>%1: links of %2 on ports of %3.</source>
        <translation>%1: Links mit %2 an Ports mit %3.</translation>
    </message>
    <message>
        <source>They are simulated and priced at the slower speed. Set them to it, or choose faster devices.</source>
        <translation>Für Simulation und Preis gilt die niedrigere Geschwindigkeit. Stellen Sie die Links darauf ein oder wählen Sie schnellere Geräte.</translation>
    </message>
    <message>
        <source>Use the slower speed</source>
        <translation>Niedrigere Rate nutzen</translation>
    </message>
    <message>
        <source>%1: not connected to anything.</source>
        <translation>%1: mit nichts verbunden.</translation>
    </message>
    <message>
        <source>A switch is priced all the same. Connect it or delete it.</source>
        <translation>Ein Switch zählt trotzdem zum Preis. Verbinden oder löschen Sie ihn.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>%1 nutzen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln link(s) slower than the %1 of most.</source>
        <translation>
            <numerusform>%Ln Link ist langsamer als die %1 der meisten.</numerusform>
            <numerusform>%Ln Links sind langsamer als die %1 der meisten.</numerusform>
        </translation>
    </message>
    <message>
        <source>A ring runs at the pace of its slowest link, and hashing gives a slow link as many flows as a fast one.</source>
        <translation>Ein Ring läuft im Tempo seines langsamsten Links, und Hashing gibt einem langsamen Link so viele Flüsse wie einem schnellen.</translation>
    </message>
    <message>
        <source>Raise to %1</source>
        <translation>Auf %1 erhöhen</translation>
    </message>
    <message>
        <source>From the import. Edit the drawing where this is wrong.</source>
        <translation>Aus dem Import. Ändern Sie die Zeichnung, wo das nicht stimmt.</translation>
    </message>
    <message>
        <source>With %1 interruptions a day, the job never gets anywhere. Shorten the restart, the repairs or the time between checkpoints, or use fewer GPUs.</source>
        <translation>Bei %1 Unterbrechungen am Tag kommt der Job nie voran. Verkürzen Sie den Neustart, die Reparaturen oder den Abstand der Checkpoints, oder nutzen Sie weniger GPUs.</translation>
    </message>
    <message>
        <source>The drawing has switches, but the design has no fabric. Choose one.</source>
        <translation>Die Zeichnung enthält Switches, doch der Entwurf hat keine Fabric. Wählen Sie eine.</translation>
    </message>
    <message>
        <source>No two servers reach each other yet. Connect them to switches.</source>
        <translation>Noch erreicht kein Server einen anderen. Verbinden Sie die Server mit Switches.</translation>
    </message>
    <message>
        <source>The faults cut %1 GPUs off from the rest: %2.</source>
        <translation>Die Störungen trennen %1 GPUs vom Rest: %2.</translation>
    </message>
    <message>
        <source>Only copies of the model that stay within a server can use them.</source>
        <translation>Nur Kopien des Modells, die in einem Server bleiben, können sie nutzen.</translation>
    </message>
    <message>
        <source>The job runs without them, and MFU counts them as idle.</source>
        <translation>Der Job läuft ohne sie, und die MFU zählt sie als ungenutzt.</translation>
    </message>
    <message>
        <source>This fabric has no place for the fault %1.</source>
        <translation>In dieser Fabric fehlt die Stelle für die Störung %1.</translation>
    </message>
    <message>
        <source>It changes nothing until the fabric has that part again.</source>
        <translation>Sie bleibt ohne Wirkung, bis die Fabric dieses Teil wieder hat.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Flapping: %1.</source>
        <translation>Flattern: %1.</translation>
    </message>
    <message>
        <source>Traffic over it stalls at each flap. That counts as fabric wait, but is no hotspot.</source>
        <translation>Der Verkehr darüber stockt bei jedem Flattern. Das zählt als Warten auf die Fabric, ist aber kein Engpass.</translation>
    </message>
    <message>
        <source>On default settings: %1.</source>
        <translation>Mit Standardeinstellungen: %1.</translation>
    </message>
    <message>
        <source>Its ports drop packets whenever they jam, and raise no alarm. It costs nothing until one does.</source>
        <translation>Die Ports verwerfen bei jedem Stau Pakete, ohne Alarm auszulösen. Bis zum ersten Stau kostet das nichts.</translation>
    </message>
    <message>
        <source>That changes nothing here: this fabric relies on no PFC, ECN or trimming.</source>
        <translation>Das ändert hier nichts: Diese Fabric braucht weder PFC noch ECN oder Trimming.</translation>
    </message>
    <message>
        <source>Choose fewer.</source>
        <translation>Wählen Sie weniger.</translation>
    </message>
    <message>
        <source>Core</source>
        <translation>Core</translation>
    </message>
    <message>
        <source>Link to a core</source>
        <translation>Link zu einem Core</translation>
    </message>
    <message>
        <source>Link to a spine</source>
        <translation>Link zu einem Spine</translation>
    </message>
    <message>
        <source>Link of a NIC</source>
        <translation>Link einer NIC</translation>
    </message>
    <message>
        <source>NIC or its link</source>
        <translation>NIC oder ihr Link</translation>
    </message>
    <message>
        <source>Server&apos;s links</source>
        <translation>Links eines Servers</translation>
    </message>
    <message>
        <source>Plane</source>
        <translation>Ebene</translation>
    </message>
    <message>
        <source>stops</source>
        <translation>stoppt</translation>
    </message>
    <message>
        <source>restarts</source>
        <translation>startet neu</translation>
    </message>
    <message>
        <source>goes on</source>
        <translation>läuft weiter</translation>
    </message>
    <message>
        <source>%1, any of %2</source>
        <translation>%1, beliebig aus %2</translation>
    </message>
    <message>
        <source>%1 and %2 like it</source>
        <translation>%1 und %2 ähnliche</translation>
    </message>
    <message>
        <source>cores</source>
        <translation>Cores</translation>
    </message>
    <message>
        <source>spines</source>
        <translation>Spines</translation>
    </message>
    <message>
        <source>Pod %1</source>
        <translation>Pod %1</translation>
    </message>
    <message>
        <source>%1 flows hashed onto one link</source>
        <translation>%1 Flüsse auf einen Link gehasht</translation>
    </message>
    <message>
        <source>%1 flows pinned to one link</source>
        <translation>%1 Flüsse fest auf einem Link</translation>
    </message>
    <message>
        <source>%1 flows, too few uplinks</source>
        <translation>%1 Flüsse, zu wenige Uplinks</translation>
    </message>
    <message>
        <source>%1 senders, one port</source>
        <translation>%1 Sender, ein Port</translation>
    </message>
    <message>
        <source>%1 flows squeezed by a fault</source>
        <translation>%1 Flüsse durch Störung eingeengt</translation>
    </message>
    <message>
        <source>ECMP picks each flow&apos;s path by chance. These picked the same link, while others have room.</source>
        <translation>ECMP wählt den Pfad jedes Flusses zufällig. Diese trafen denselben Link, während andere Links Platz haben.</translation>
    </message>
    <message>
        <source>Each flow is split over queue pairs, but chance still put too many of them on this link.</source>
        <translation>Jeder Fluss ist auf Queue-Pairs verteilt, doch der Zufall hat trotzdem zu viele auf diesen Link gelegt.</translation>
    </message>
    <message>
        <source>Paths are fixed by the destination&apos;s port. These flows go to the same port of different leaves.</source>
        <translation>Der Port des Ziels legt den Pfad fest. Diese Flüsse gehen zum gleichen Port verschiedener Leaves.</translation>
    </message>
    <message>
        <source>More traffic crosses here than all the uplinks together carry, so no routing can avoid it.</source>
        <translation>Hier läuft mehr Verkehr, als alle Uplinks zusammen tragen. Kein Routing kann das vermeiden.</translation>
    </message>
    <message>
        <source>A link here is down or impaired, and what is left must carry its traffic.</source>
        <translation>Hier ist ein Link ausgefallen oder gestört, und der Rest muss seinen Verkehr mittragen.</translation>
    </message>
    <message>
        <source>Several GPUs send to the same adapter at once, and share its port.</source>
        <translation>Mehrere GPUs senden zugleich an denselben Adapter und teilen sich seinen Port.</translation>
    </message>
    <message>
        <source>%1, GPU %2</source>
        <translation>%1, GPU %2</translation>
    </message>
    <message>
        <source>%1, GPU %2 → %3</source>
        <translation>%1, GPU %2 → %3</translation>
    </message>
    <message>
        <source>credits alone</source>
        <translation>nur Credits</translation>
    </message>
    <message>
        <source>with rate control</source>
        <translation>mit Ratenkontrolle</translation>
    </message>
    <message>
        <source>drops</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>The faults cut %1 of the %2 GPUs off from the rest, and the job cannot run on what is left. %3</source>
        <translation>Die Störungen trennen %1 der %2 GPUs vom Rest, und auf den übrigen kann der Job nicht laufen. %3</translation>
    </message>
    <message>
        <source>The job does not run on half of the cluster, so jobs cannot share it.</source>
        <translation>Der Job läuft nicht auf dem halben Cluster, daher können Jobs sich den Cluster nicht teilen.</translation>
    </message>
    <message>
        <source>Placement</source>
        <translation>Platzierung</translation>
    </message>
    <message>
        <source>Queueing</source>
        <translation>Wartezeit</translation>
    </message>
    <message>
        <source>Communication</source>
        <translation>Kommunikation</translation>
    </message>
    <message>
        <source>Completion</source>
        <translation>Gesamtzeit</translation>
    </message>
    <message>
        <source>Completion, p95</source>
        <translation>Gesamtzeit, p95</translation>
    </message>
    <message>
        <source>Servers held</source>
        <translation>Server belegt</translation>
    </message>
    <message>
        <source>Not waiting</source>
        <translation>Nicht wartend</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 h</translation>
    </message>
    <message>
        <source>no end</source>
        <translation>endlos</translation>
    </message>
    <message>
        <source>Means over %1 jobs of %2 to %3 GPUs, first come, first served. Communication is what compute does not hide. A cluster that waits for its fabric looks busier.</source>
        <translation>Mittelwerte über %1 Jobs mit %2 bis %3 GPUs, in der Reihenfolge ihres Eintreffens. Kommunikation ist, was das Rechnen nicht verdeckt. Ein Cluster, der auf seine Fabric wartet, wirkt stärker ausgelastet.</translation>
    </message>
    <message numerus="yes">
        <source>No port is left for %Ln fabric manager link(s).</source>
        <translation>
            <numerusform>Für %Ln Fabric-Manager-Link ist kein Port frei.</numerusform>
            <numerusform>Für %Ln Fabric-Manager-Links ist kein Port frei.</numerusform>
        </translation>
    </message>
    <message>
        <source>NVIDIA&apos;s designs give up one server for them. Or run the subnet manager on a server or a switch.</source>
        <translation>NVIDIAs Entwürfe verzichten dafür auf einen Server. Oder betreiben Sie den Subnetz-Manager auf einem Server oder Switch.</translation>
    </message>
    <message numerus="yes">
        <source>No port is left for %Ln storage link(s).</source>
        <translation>
            <numerusform>Für %Ln Speicher-Link ist kein Port frei.</numerusform>
            <numerusform>Für %Ln Speicher-Links ist kein Port frei.</numerusform>
        </translation>
    </message>
    <message>
        <source>Add leaves to the compute fabric, or give storage its own network.</source>
        <translation>Erweitern Sie die Compute-Fabric um Leaves oder geben Sie dem Speicher ein eigenes Netz.</translation>
    </message>
    <message>
        <source>Separate the storage</source>
        <translation>Speichernetz abtrennen</translation>
    </message>
    <message>
        <source>The leaves&apos; %1 free ports take up to %2 more GPUs.</source>
        <translation>Die %1 freien Ports der Leaves reichen für bis zu %2 weitere GPUs.</translation>
    </message>
    <message>
        <source>No room for growth: one more server needs %1 ports, and the leaves have %2 free.</source>
        <translation>Kein Platz für Wachstum: Ein weiterer Server braucht %1 Ports, die Leaves haben %2 frei.</translation>
    </message>
    <message>
        <source>No port is left for growth, or for a spare server.</source>
        <translation>Für Wachstum oder einen Ersatzserver ist kein Port frei.</translation>
    </message>
    <message>
        <source>Unless uplinks are added too, filling them may raise the oversubscription.</source>
        <translation>Werden sie ohne weitere Uplinks belegt, kann die Überbuchung steigen.</translation>
    </message>
    <message>
        <source>The next server needs new leaves. Add them now, if the cluster is to grow.</source>
        <translation>Der nächste Server braucht neue Leaves. Fügen Sie sie jetzt hinzu, wenn der Cluster wachsen soll.</translation>
    </message>
    <message>
        <source>Rack %1 draws up to %2, and the hall feeds %3.</source>
        <translation>Rack %1 nimmt bis zu %2 auf, die Halle liefert %3.</translation>
    </message>
    <message>
        <source>It cannot be divided. Ask the hall for more power and cooling in a rack.</source>
        <translation>Es lässt sich nicht teilen. Bitten Sie den Hallenbetreiber um mehr Strom und Kühlung je Rack.</translation>
    </message>
    <message>
        <source>Plan for %1</source>
        <translation>Mit %1 planen</translation>
    </message>
    <message>
        <source>%1: too few cages for the optics.</source>
        <translation>%1: zu wenige Steckplätze für die Optik.</translation>
    </message>
    <message>
        <source>A cage holds half as many links to parts of an older generation. Choose a switch of that generation, or remove links.</source>
        <translation>Zu Teilen einer älteren Generation fasst ein Steckplatz nur halb so viele Links. Wählen Sie einen Switch jener Generation oder entfernen Sie Links.</translation>
    </message>
    <message>
        <source>No part fits: %1.</source>
        <translation>Kein Teil passt: %1.</translation>
    </message>
    <message>
        <source>The totals leave it out. Choose another switch or speed, or add the part on the Cost page.</source>
        <translation>Es fehlt in den Summen. Wählen Sie einen anderen Switch oder eine andere Geschwindigkeit, oder ergänzen Sie das Teil auf der Seite „Kosten“.</translation>
    </message>
    <message>
        <source>Price missing: %1.</source>
        <translation>Preis fehlt: %1.</translation>
    </message>
    <message>
        <source>The totals leave it out. Enter it on the Cost page.</source>
        <translation>Er fehlt in den Summen. Tragen Sie ihn auf der Seite „Kosten“ ein.</translation>
    </message>
    <message>
        <source>Give up one rack</source>
        <translation>Ein Rack weglassen</translation>
    </message>
    <message>
        <source>Give up one server</source>
        <translation>Einen Server weglassen</translation>
    </message>
    <message>
        <source>every %1</source>
        <translation>alle %1</translation>
    </message>
    <message>
        <source>never</source>
        <translation>nie</translation>
    </message>
    <message>
        <source>×%1</source>
        <translation>×%1</translation>
    </message>
    <message>
        <source>%1 every %2, written in %3; the job stands still for %4.</source>
        <translation>%1 alle %2, geschrieben in %3; der Job steht %4 still.</translation>
    </message>
    <message>
        <source>%1 The best interval is %2.</source>
        <translation>%1 Das beste Intervall ist %2.</translation>
    </message>
    <message>
        <source>%1 While one crosses the compute fabric, a step takes %2.</source>
        <translation>%1 Während einer über die Compute-Fabric läuft, dauert ein Schritt %2 so lang.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln cop(ies) of %1</source>
        <translation>
            <numerusform>%Ln Kopie mit %1</numerusform>
            <numerusform>%Ln Kopien mit je %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln GPU(s)</source>
        <translation>
            <numerusform>%Ln GPU</numerusform>
            <numerusform>%Ln GPUs</numerusform>
        </translation>
    </message>
    <message>
        <source>tensor %1</source>
        <translation>Tensor %1</translation>
    </message>
    <message>
        <source>pipeline %1</source>
        <translation>Pipeline %1</translation>
    </message>
    <message>
        <source>experts over %1</source>
        <translation>Experten auf %1</translation>
    </message>
    <message>
        <source>%1 for prefill and %2 for decode</source>
        <translation>%1 für Prefill und %2 für Decode</translation>
    </message>
    <message>
        <source>server</source>
        <translation>Server</translation>
    </message>
    <message>
        <source>The model does not fit one %1, so it needs a fabric.</source>
        <translation>Das Modell hat in einem %1 nicht genug Platz und braucht daher eine Fabric.</translation>
    </message>
    <message>
        <source>The model fits one %1, so no fabric is needed.</source>
        <translation>Das Modell hat in einem %1 Platz, daher ist keine Fabric nötig.</translation>
    </message>
    <message>
        <source>%1 This one costs %2, and carries nothing.</source>
        <translation>%1 Diese kostet %2 und überträgt nichts.</translation>
    </message>
    <message>
        <source>No layout meets the latency target, even for a lone request. Allow more time, or choose a narrower precision or a faster GPU.</source>
        <translation>Keine Aufteilung erreicht das Latenzziel, selbst bei einer einzelnen Anfrage. Geben Sie mehr Zeit oder wählen Sie eine geringere Genauigkeit oder eine schnellere GPU.</translation>
    </message>
    <message>
        <source>It answers at most %1 of the %2 requests a second, so the wait for a first token grows without end. The figures are those of the first few thousand requests.</source>
        <translation>Der Entwurf beantwortet höchstens %1 der %2 Anfragen pro Sekunde, daher wächst die Wartezeit auf das erste Token endlos. Die Werte gelten für die ersten paar Tausend Anfragen.</translation>
    </message>
    <message>
        <source>It meets the latency target up to %1 requests a second; the load is %2.</source>
        <translation>Das Latenzziel wird bis %1 Anfragen pro Sekunde erreicht; die Last beträgt %2.</translation>
    </message>
    <message>
        <source>It meets the latency target only up to %1 requests a second; the load is %2.</source>
        <translation>Das Latenzziel wird nur bis %1 Anfragen pro Sekunde erreicht; die Last beträgt %2.</translation>
    </message>
    <message>
        <source>Weights %1 and cache %2 a GPU; requests in a copy at once: %3</source>
        <translation>Gewichte %1 und Cache %2 je GPU; gleichzeitige Anfragen je Kopie: %3</translation>
    </message>
    <message>
        <source>Share weights</source>
        <translation>Gewichte verteilen</translation>
    </message>
    <message>
        <source>Join layer parts</source>
        <translation>Schichtteile vereinen</translation>
    </message>
    <message>
        <source>Share context</source>
        <translation>Kontext verteilen</translation>
    </message>
    <message>
        <source>Reach experts</source>
        <translation>Experten erreichen</translation>
    </message>
    <message>
        <source>Send activations</source>
        <translation>Aktivierungen senden</translation>
    </message>
    <message>
        <source>Send gradients</source>
        <translation>Gradienten senden</translation>
    </message>
    <message>
        <source>Sum gradients</source>
        <translation>Gradienten summieren</translation>
    </message>
    <message>
        <source>Send cache</source>
        <translation>Cache senden</translation>
    </message>
    <message>
        <source>data-parallel all-gather</source>
        <translation>datenparalleles All-Gather</translation>
    </message>
    <message>
        <source>tensor-parallel exchange</source>
        <translation>tensorparalleler Austausch</translation>
    </message>
    <message>
        <source>context-parallel ring of keys and values</source>
        <translation>kontextparalleler Ring der Keys und Values</translation>
    </message>
    <message>
        <source>expert all-to-all</source>
        <translation>Experten-All-to-All</translation>
    </message>
    <message>
        <source>pipeline sends, activations</source>
        <translation>Pipeline-Übertragungen, Aktivierungen</translation>
    </message>
    <message>
        <source>pipeline sends, gradients</source>
        <translation>Pipeline-Übertragungen, Gradienten</translation>
    </message>
    <message>
        <source>data-parallel reduce-scatter</source>
        <translation>datenparalleles Reduce-Scatter</translation>
    </message>
    <message>
        <source>data-parallel all-reduce</source>
        <translation>datenparalleles All-Reduce</translation>
    </message>
    <message>
        <source>keys and values, from prefill to decode</source>
        <translation>Keys und Values, von Prefill zu Decode</translation>
    </message>
    <message>
        <source>%1 GPUs cannot reach the rest: %2.</source>
        <translation>%1 GPUs erreichen den Rest nicht: %2.</translation>
    </message>
    <message>
        <source>They are priced, but the job runs without them. Connect their servers to leaves, and the leaves to spines.</source>
        <translation>Sie zählen zum Preis, doch der Job läuft ohne sie. Verbinden Sie ihre Server mit Leaves und die Leaves mit Spines.</translation>
    </message>
    <message>
        <source>Plane %1 is not drawn yet.</source>
        <translation>Ebene %1 ist noch nicht gezeichnet.</translation>
    </message>
    <message>
        <source>The GPUs have only a part of their speed. Add that plane&apos;s own leaves, and connect the servers to them.</source>
        <translation>Die GPUs haben nur einen Teil ihrer Geschwindigkeit. Fügen Sie eigene Leaves für diese Ebene hinzu und verbinden Sie die Server damit.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln server port(s) without a cable: %1.</source>
        <translation>
            <numerusform>%Ln Server-Port ohne Kabel: %1.</numerusform>
            <numerusform>%Ln Server-Ports ohne Kabel: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>the leaves</source>
        <translation>den Leaves</translation>
    </message>
    <message>
        <source>the spines</source>
        <translation>den Spines</translation>
    </message>
    <message>
        <source>Not oversubscribed at %1: %2 overall.</source>
        <translation>Keine Überbuchung an %1: insgesamt %2.</translation>
    </message>
    <message>
        <source>Their uplinks carry all that hangs below them.</source>
        <translation>Ihre Uplinks tragen alles, was darunter hängt.</translation>
    </message>
    <message>
        <source>Oversubscribed at %1: %2 at %3; the tier as a whole is %4.</source>
        <translation>Überbuchung an %1: %2 bei %3; die ganze Stufe hat %4.</translation>
    </message>
    <message>
        <source>There the uplinks carry %1 of what hangs below. If the job needs more, add uplinks, and switches above to take them.</source>
        <translation>Dort tragen die Uplinks %1 dessen, was darunter hängt. Braucht der Job mehr, ergänzen Sie Uplinks und darüber Switches, die sie aufnehmen.</translation>
    </message>
    <message>
        <source>Add uplinks</source>
        <translation>Uplinks hinzufügen</translation>
    </message>
    <message>
        <source>No uplinks: %1.</source>
        <translation>Keine Uplinks: %1.</translation>
    </message>
    <message>
        <source>Traffic must go round by other ports, if it can. Connect them to the tier above, which may need more switches.</source>
        <translation>Der Verkehr muss, wenn möglich, Umwege über andere Ports nehmen. Verbinden Sie diese Switches mit der Stufe darüber; dort können weitere Switches nötig sein.</translation>
    </message>
    <message>
        <source>Single point of failure: %1.</source>
        <translation>Single Point of Failure: %1.</translation>
    </message>
    <message>
        <source>Losing such a leaf cuts whole servers off. Wire by rails over several leaves, or add a second plane.</source>
        <translation>Fällt ein solcher Leaf aus, sind ganze Server abgeschnitten. Verkabeln Sie nach Rails über mehrere Leaves oder fügen Sie eine zweite Ebene hinzu.</translation>
    </message>
    <message>
        <source>Connect to the leaves</source>
        <translation>Mit den Leaves verbinden</translation>
    </message>
    <message>
        <source>Plug into free ports</source>
        <translation>An freie Ports anschließen</translation>
    </message>
    <message>
        <source>Connect to the spines</source>
        <translation>Mit den Spines verbinden</translation>
    </message>
    <message>
        <source>a currency such as USD or EUR</source>
        <translation>eine Währung wie USD oder EUR</translation>
    </message>
    <message>
        <source>an amount in the row&apos;s currency, %1</source>
        <translation>ein Betrag in der Währung der Zeile, %1</translation>
    </message>
    <message>
        <source>an amount without thousands separators, as this could be %1 or %2</source>
        <translation>ein Betrag ohne Tausendertrennzeichen, denn dies kann %1 oder %2 sein</translation>
    </message>
    <message>
        <source>%1, line %2: %3 values under %4 headings. Put quotation marks around a value that contains the separator.</source>
        <translation>%1, Zeile %2: %3 Werte unter %4 Überschriften. Setzen Sie Werte, die das Trennzeichen enthalten, in Anführungszeichen.</translation>
    </message>
    <message>
        <source>%1, line %2: a quotation mark is never closed.</source>
        <translation>%1, Zeile %2: Ein Anführungszeichen wird nie geschlossen.</translation>
    </message>
    <message>
        <source>a date such as 2026-03-25</source>
        <translation>ein Datum wie 2026-03-25</translation>
    </message>
    <message>
        <source>a date with the year first, as this could be %1 or %2</source>
        <translation>ein Datum mit dem Jahr zuerst, denn dies kann %1 oder %2 sein</translation>
    </message>
    <message>
        <source>Part (or Item, Product, Model, Description, SKU, Part number) and Price (or Unit price, Unit cost, Net price); or else part, kind, attribute, value</source>
        <translation>Part (oder Item, Product, Model, Description, SKU, Part number) und Price (oder Unit price, Unit cost, Net price); oder aber part, kind, attribute, value</translation>
    </message>
    <message>
        <source>%1 has two columns of prices, %2 and %3. Keep one of them.</source>
        <translation>%1 hat zwei Preisspalten, %2 und %3. Behalten Sie nur eine.</translation>
    </message>
    <message>
        <source>%1 has no column named %2. Expected a header with: %3.</source>
        <translation>%1 hat keine Spalte namens %2. Erwartet wird eine Kopfzeile mit: %3.</translation>
    </message>
    <message>
        <source>%1 has more than the limit of %2 rows or %3 cells.</source>
        <translation>%1 überschreitet die Grenze von %2 Zeilen oder %3 Zellen.</translation>
    </message>
    <message>
        <source>%1 has two columns named %2.</source>
        <translation>%1 hat zwei Spalten namens %2.</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>eine Zahl</translation>
    </message>
    <message>
        <source>a number without thousands separators, as this could be %1 or %2</source>
        <translation>eine Zahl ohne Tausendertrennzeichen, denn dies kann %1 oder %2 sein</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>eine ganze Zahl</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>sheet %1, row %2</source>
        <translation>Blatt %1, Zeile %2</translation>
    </message>
    <message>
        <source>%1, %2, column %3: expected %4, found %5.</source>
        <translation>%1, %2, Spalte %3: erwartet: %4; gefunden: %5.</translation>
    </message>
    <message>
        <source>%1 is not a text file. If it is a spreadsheet, save it as CSV.</source>
        <translation>%1 ist keine Textdatei. Falls es eine Tabelle ist, speichern Sie sie als CSV.</translation>
    </message>
    <message>
        <source>Cannot write %1: the folder %2 does not exist.</source>
        <translation>%1 lässt sich nicht schreiben: Der Ordner %2 existiert nicht.</translation>
    </message>
    <message>
        <source>Cannot write %1: the name must end in .xlsx or .csv.</source>
        <translation>%1 lässt sich nicht schreiben: Der Name muss auf .xlsx oder .csv enden.</translation>
    </message>
    <message>
        <source>%1 is a binary workbook (.xlsb). Save it as XLSX or CSV.</source>
        <translation>%1 ist eine binäre Arbeitsmappe (.xlsb). Speichern Sie sie als XLSX oder CSV.</translation>
    </message>
    <message>
        <source>%1 is in an old Office format such as .xls. Save it as XLSX or CSV.</source>
        <translation>%1 hat ein altes Office-Format wie .xls. Speichern Sie die Datei als XLSX oder CSV.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>%1 lässt sich nicht schreiben: %2</translation>
    </message>
    <message>
        <source>Cannot write %1: the sheet %2 has %3 rows, and Excel holds at most %4. Save it as CSV instead.</source>
        <translation>%1 lässt sich nicht schreiben: Das Blatt %2 hat %3 Zeilen, Excel fasst höchstens %4. Speichern Sie stattdessen als CSV.</translation>
    </message>
    <message>
        <source>Cannot write %1: no temporary folder (%2).</source>
        <translation>%1 lässt sich nicht schreiben: kein temporärer Ordner (%2).</translation>
    </message>
    <message>
        <source>%1 is encrypted. Save a copy without a password.</source>
        <translation>%1 ist verschlüsselt. Speichern Sie eine Kopie ohne Passwort.</translation>
    </message>
    <message>
        <source>%1 is damaged, or is not an XLSX workbook. If a spreadsheet program opens it, save it as CSV or XLSX.</source>
        <translation>%1 ist beschädigt oder keine XLSX-Arbeitsmappe. Falls eine Tabellenkalkulation die Datei öffnet, speichern Sie sie als CSV oder XLSX.</translation>
    </message>
    <message>
        <source>%1 unpacks to more than the limit of %2. Save the one sheet that is needed as CSV.</source>
        <translation>%1 überschreitet entpackt die Grenze von %2. Speichern Sie nur das benötigte Blatt als CSV.</translation>
    </message>
    <message>
        <source>Cannot write %1: there is not enough memory.</source>
        <translation>%1 lässt sich nicht schreiben: Der Arbeitsspeicher reicht nicht.</translation>
    </message>
    <message>
        <source>Leaf %1</source>
        <translation>Leaf %1</translation>
    </message>
    <message>
        <source>Spine %1</source>
        <translation>Spine %1</translation>
    </message>
    <message>
        <source>Core %1</source>
        <translation>Core %1</translation>
    </message>
    <message>
        <source>%1 feeds at most %2 to each GPU&apos;s adapter. Choose a lower speed or a newer server.</source>
        <translation>%1 liefert dem Adapter jeder GPU höchstens %2. Wählen Sie eine niedrigere Geschwindigkeit oder einen neueren Server.</translation>
    </message>
    <message>
        <source>%1 over %2 planes gives links of %3, which no part has. Choose planes that leave 100, 200, 400 or 800 Gb/s a link.</source>
        <translation>%1 auf %2 Ebenen ergibt Links mit %3, die kein Teil bietet. Wählen Sie die Ebenen so, dass 100, 200, 400 oder 800 Gb/s je Link bleiben.</translation>
    </message>
    <message>
        <source>%1 adapters do not divide among %2 planes. Choose planes that divide them.</source>
        <translation>%1 Adapter lassen sich nicht auf %2 Ebenen verteilen. Wählen Sie eine Ebenenzahl, bei der es aufgeht.</translation>
    </message>
    <message>
        <source>No priced %1 switch has ports of %2. Choose a lower speed, or more planes of slower links.</source>
        <translation>Kein %1-Switch mit Preis hat Ports mit %2. Wählen Sie eine niedrigere Geschwindigkeit oder mehr Ebenen mit langsameren Links.</translation>
    </message>
    <message>
        <source>%1 does not run %2 at %3. Choose another switch, or leave it automatic.</source>
        <translation>%1 unterstützt %2 nicht mit %3. Wählen Sie einen anderen Switch oder „Automatisch“.</translation>
    </message>
    <message>
        <source>A leaf has %1 ports, so %2 for servers leave none for uplinks. Give it fewer server ports.</source>
        <translation>Ein Leaf hat %1 Ports; bei %2 für Server bleibt keiner für Uplinks. Geben Sie ihm weniger Server-Ports.</translation>
    </message>
    <message>
        <source>A spine under cores reaches at most %1 leaves. Choose smaller pods or larger spines.</source>
        <translation>Ein Spine unter Cores erreicht höchstens %1 Leaves. Wählen Sie kleinere Pods oder größere Spines.</translation>
    </message>
    <message>
        <source>%1 GPUs do not fit three tiers of %2-port switches, which join at most %3. Choose a larger switch, more planes of slower links, or more oversubscription.</source>
        <translation>%1 GPUs passen nicht in drei Stufen aus %2-Port-Switches; diese verbinden höchstens %3. Wählen Sie einen größeren Switch, mehr Ebenen mit langsameren Links oder mehr Überbuchung.</translation>
    </message>
    <message>
        <source>%1 GPUs need two tiers of %2-port switches.</source>
        <translation>%1 GPUs brauchen zwei Stufen aus %2-Port-Switches.</translation>
    </message>
    <message>
        <source>%1 GPUs need three tiers of %2-port switches.</source>
        <translation>%1 GPUs brauchen drei Stufen aus %2-Port-Switches.</translation>
    </message>
    <message>
        <source>Allow another tier, choose a larger switch, or stop at %1 GPUs.</source>
        <translation>Erlauben Sie eine weitere Stufe, wählen Sie einen größeren Switch oder bleiben Sie bei %1 GPUs.</translation>
    </message>
    <message>
        <source>%1 GPUs on %2 planes have more than the limit of %3 server ports. Choose fewer planes.</source>
        <translation>%1 GPUs auf %2 Ebenen überschreiten die Grenze von %3 Server-Ports. Wählen Sie weniger Ebenen.</translation>
    </message>
    <message>
        <source>%1 links between switches cannot be down: the fabric has %2.</source>
        <translation>Es können nicht %1 Links zwischen Switches ausfallen: Die Fabric hat %2.</translation>
    </message>
    <message>
        <source>%1 switches cannot be on default settings: the fabric has %2.</source>
        <translation>Es können nicht %1 Switches Standardeinstellungen haben: Die Fabric hat %2.</translation>
    </message>
    <message>
        <source>The network has more than the limit of a million links between switches.</source>
        <translation>Das Netz überschreitet die Grenze von einer Million Links zwischen Switches.</translation>
    </message>
    <message>
        <source>Generic %1-port switch</source>
        <translation>Generischer %1-Port-Switch</translation>
    </message>
    <message>
        <source>Tensor parallelism (tp) of %1 does not divide the %2 attention heads of %3. Choose a divisor, or leave it automatic.</source>
        <translation>Die Tensorparallelität (tp) %1 ist kein Teiler der %2 Attention-Heads von %3. Wählen Sie einen Teiler oder „Automatisch“.</translation>
    </message>
    <message>
        <source>%1 has %2 layers, too few for %3 pipeline stages (pp). Choose fewer stages.</source>
        <translation>%1 hat %2 Schichten, zu wenige für %3 Pipeline-Stufen (pp). Wählen Sie weniger Stufen.</translation>
    </message>
    <message>
        <source>%1 has no experts to divide. Leave expert parallelism (ep) automatic.</source>
        <translation>%1 hat keine Experten zum Aufteilen. Lassen Sie die Expertenparallelität (ep) auf „Automatisch“.</translation>
    </message>
    <message>
        <source>Expert parallelism (ep) of %1 does not divide the %2 experts of %3. Choose a divisor, or leave it automatic.</source>
        <translation>Die Expertenparallelität (ep) %1 ist kein Teiler der %2 Experten von %3. Wählen Sie einen Teiler oder „Automatisch“.</translation>
    </message>
    <message>
        <source>%1 chunks a stage (vp) need at least two stages, each with as many layers. Choose fewer chunks.</source>
        <translation>%1 Chunks je Stufe (vp) brauchen mindestens zwei Stufen mit je ebenso vielen Schichten. Wählen Sie weniger Chunks.</translation>
    </message>
    <message>
        <source>Context parallelism (cp) exceeds the tokens of a sequence. Lower it.</source>
        <translation>Die Kontextparallelität (cp) übersteigt die Tokens einer Sequenz. Verringern Sie sie.</translation>
    </message>
    <message>
        <source>This parallelism (tp, pp, cp, ep) takes at least %1 GPUs, and the design has %2. Lower it, or add GPUs.</source>
        <translation>Diese Parallelität (tp, pp, cp, ep) braucht mindestens %1 GPUs, der Entwurf hat %2. Verringern Sie sie oder fügen Sie GPUs hinzu.</translation>
    </message>
    <message>
        <source>No layout has the fixed degrees with a global batch of %1 on %2. Raise the batch, or leave the parallelism automatic.</source>
        <translation>Keine Aufteilung hat die festgelegten Grade bei einem globalen Batch von %1 auf %2. Erhöhen Sie den Batch oder lassen Sie die Parallelität auf „Automatisch“.</translation>
    </message>
    <message>
        <source>%1 does not fit the memory of %2: the leanest layout needs %3 on each, and %4 has %5 to use.</source>
        <translation>%1 passt nicht in den Speicher von %2: Die sparsamste Aufteilung braucht je GPU %3, bei %4 sind %5 nutzbar.</translation>
    </message>
    <message>
        <source>Leave the parallelism automatic, or add GPUs.</source>
        <translation>Lassen Sie die Parallelität auf „Automatisch“ oder fügen Sie GPUs hinzu.</translation>
    </message>
    <message>
        <source>Add GPUs, shorten the sequences or choose a smaller model.</source>
        <translation>Fügen Sie GPUs hinzu, kürzen Sie die Sequenzen oder wählen Sie ein kleineres Modell.</translation>
    </message>
    <message>
        <source>tp × pp × cp must divide the %1 GPUs, and ep those of a stage.</source>
        <translation>tp × pp × cp muss ein Teiler der %1 GPUs sein, ep ein Teiler der GPUs einer Stufe.</translation>
    </message>
    <message>
        <source>pp cannot exceed the model&apos;s layers, nor ep its experts.</source>
        <translation>pp darf die Zahl der Schichten des Modells nicht übersteigen, ep nicht die seiner Experten.</translation>
    </message>
    <message>
        <source>The catalogue gives %1 no memory bandwidth. Enter it there.</source>
        <translation>Der Katalog nennt für %1 keine Speicherbandbreite. Tragen Sie sie dort ein.</translation>
    </message>
    <message>
        <source>%1 has no %2 arithmetic. Choose a wider precision or a newer GPU.</source>
        <translation>%1 kann nicht in %2 rechnen. Wählen Sie eine höhere Genauigkeit oder eine neuere GPU.</translation>
    </message>
    <message>
        <source>The drawing has no servers yet. Place some, and connect them to switches.</source>
        <translation>Die Zeichnung enthält noch keine Server. Platzieren Sie welche und verbinden Sie sie mit Switches.</translation>
    </message>
    <message>
        <source>The software “%1” cannot train in %2. Choose bf16 or newer software.</source>
        <translation>Die Software „%1“ kann nicht in %2 trainieren. Wählen Sie bf16 oder neuere Software.</translation>
    </message>
    <message>
        <source>Revision %1</source>
        <translation>Revision %1</translation>
    </message>
    <message>
        <source>Request for a rental offer</source>
        <translation>Aufforderung zur Abgabe eines Mietangebots</translation>
    </message>
    <message>
        <source>Request for quotation</source>
        <translation>Aufforderung zur Angebotsabgabe</translation>
    </message>
    <message>
        <source>Cluster brief</source>
        <translation>Cluster-Lastenheft</translation>
    </message>
    <message>
        <source>%1 × a rack of %2 GPUs</source>
        <translation>%1 × Rack mit %2 GPUs</translation>
    </message>
    <message>
        <source>%1 × a server of %2 GPUs</source>
        <translation>%1 × Server mit %2 GPUs</translation>
    </message>
    <message>
        <source>%1, such as %2</source>
        <translation>%1, z.&#xa0;B. %2</translation>
    </message>
    <message>
        <source>%1, as one link of %2 to each of %3 separate planes</source>
        <translation>%1, als je ein Link mit %2 zu %3 getrennten Ebenen</translation>
    </message>
    <message>
        <source>%1, on one plane</source>
        <translation>%1, auf einer Ebene</translation>
    </message>
    <message>
        <source>%1, on one of %2 planes that do not meet</source>
        <translation>%1, auf einer von %2 nicht miteinander verbundenen Ebenen</translation>
    </message>
    <message>
        <source>Any that behaves as this brief requires</source>
        <translation>Beliebig, sofern sie dieses Lastenheft erfüllt</translation>
    </message>
    <message>
        <source>GPUs in a group</source>
        <translation>GPUs je Gruppe</translation>
    </message>
    <message>
        <source>Buffer of about</source>
        <translation>Puffer (ca.)</translation>
    </message>
    <message>
        <source>Travels over</source>
        <translation>Übertragung über</translation>
    </message>
    <message>
        <source>The compute fabric</source>
        <translation>Compute-Fabric</translation>
    </message>
    <message>
        <source>We invite your offer to rent us a cluster of %1.</source>
        <translation>Wir bitten um Ihr Angebot über die Vermietung eines Clusters mit %1.</translation>
    </message>
    <message>
        <source>We invite your offer for a cluster of %1, with its networks.</source>
        <translation>Wir bitten um Ihr Angebot für einen Cluster mit %1 einschließlich seiner Netze.</translation>
    </message>
    <message>
        <source>We invite your offer for the networks of a cluster of %1.</source>
        <translation>Wir bitten um Ihr Angebot für die Netze eines Clusters mit %1.</translation>
    </message>
    <message>
        <source>Compute fabric</source>
        <translation>Compute-Fabric</translation>
    </message>
    <message>
        <source>Port speed per GPU</source>
        <translation>Portgeschwindigkeit je GPU</translation>
    </message>
    <message>
        <source>Questions by</source>
        <translation>Fragen bis</translation>
    </message>
    <message>
        <source>Offers by</source>
        <translation>Angebote bis</translation>
    </message>
    <message>
        <source>Available by</source>
        <translation>Bereitstellung bis</translation>
    </message>
    <message>
        <source>Delivery by</source>
        <translation>Lieferung bis</translation>
    </message>
    <message>
        <source>The servers are ours alone for the whole term, in one hall. Networks, power, cooling and repairs are included.</source>
        <translation>Die Server stehen dem Auftraggeber während der gesamten Laufzeit exklusiv und in einer einzigen Halle zur Verfügung. Netze, Strom, Kühlung und Reparaturen sind enthalten.</translation>
    </message>
    <message>
        <source>State the shortest and the longest term, the notice period, and the country in which data is kept.</source>
        <translation>Anzugeben sind die Mindest- und die Höchstlaufzeit, die Kündigungsfrist und das Land, in dem die Daten gespeichert werden.</translation>
    </message>
    <message>
        <source>We can try a part of the cluster, and run the acceptance tests on it, before the term begins.</source>
        <translation>Der Auftraggeber kann vor Beginn der Laufzeit einen Teil des Clusters erproben und darauf die Abnahmetests durchführen.</translation>
    </message>
    <message>
        <source>The offer is for a purchase, and covers the servers, the networks of this brief, their licences, installation and support.</source>
        <translation>Gegenstand des Angebots ist der Kauf der Server und der Netze dieses Lastenhefts einschließlich Lizenzen, Installation und Support.</translation>
    </message>
    <message>
        <source>The offer is for a purchase, and covers the networks of this brief, their licences, installation and support. We buy the servers apart.</source>
        <translation>Gegenstand des Angebots ist der Kauf der Netze dieses Lastenhefts einschließlich Lizenzen, Installation und Support. Die Server beschafft der Auftraggeber gesondert.</translation>
    </message>
    <message>
        <source>The offer includes the network adapters, since the servers come without them.</source>
        <translation>Das Angebot umfasst die Netzwerkadapter, da die Server ohne Adapter geliefert werden.</translation>
    </message>
    <message>
        <source>The servers come with their network adapters. Do not price an adapter twice.</source>
        <translation>Die Server werden mit Netzwerkadaptern geliefert. Kein Adapter darf doppelt berechnet werden.</translation>
    </message>
    <message>
        <source>The servers come with their network adapters, so do not quote any. State what the adapters must support.</source>
        <translation>Die Server werden mit Netzwerkadaptern geliefert; Adapter sind daher nicht anzubieten. Anzugeben ist, was die Adapter unterstützen müssen.</translation>
    </message>
    <message>
        <source>The offer holds all that is needed to pass acceptance. What it forgets is supplied without charge.</source>
        <translation>Das Angebot enthält alles, was zum Bestehen der Abnahme erforderlich ist. Fehlendes wird unentgeltlich nachgeliefert.</translation>
    </message>
    <message>
        <source>Not part of this purchase: the storage itself, racks and their power units, and login servers.</source>
        <translation>Nicht Gegenstand dieser Beschaffung sind das Speichersystem selbst, die Racks mit ihren Stromverteilern und die Login-Server.</translation>
    </message>
    <message>
        <source>The cluster serves a language model: about %1 requests a second, each with some %2 tokens in and %3 out. For 99 in 100 requests, the first token is due within %4, and each further one within %5.</source>
        <translation>Der Cluster dient der Inferenz eines Sprachmodells: etwa %1 Anfragen pro Sekunde mit jeweils rund %2 Eingabe- und %3 Ausgabe-Tokens. Bei 99 von 100 Anfragen muss das erste Token innerhalb von %4 vorliegen, jedes weitere innerhalb von %5.</translation>
    </message>
    <message>
        <source>The cluster trains models, as one job of up to %1 GPUs.</source>
        <translation>Der Cluster dient dem Training von Modellen in einem Job mit bis zu %1 GPUs.</translation>
    </message>
    <message>
        <source>The cluster trains models, as %1 jobs at once of about %2 GPUs each.</source>
        <translation>Der Cluster dient dem Training von Modellen in %1 gleichzeitigen Jobs mit jeweils etwa %2 GPUs.</translation>
    </message>
    <message>
        <source>Its traffic is a few large flows that come in bursts and repeat in every step, and the slowest of them ends the step.</source>
        <translation>Sein Verkehr besteht aus wenigen großen Flüssen, die stoßweise auftreten und sich in jedem Schritt wiederholen. Der langsamste bestimmt das Ende des Schritts.</translation>
    </message>
    <message>
        <source>A job keeps its bandwidth, within the oversubscription, when its servers are scattered over the hall.</source>
        <translation>Ein Job behält im Rahmen der Überbuchung seine Bandbreite, auch wenn seine Server über die Halle verteilt sind.</translation>
    </message>
    <message>
        <source>Tenants cannot read each other&apos;s traffic, and one that congests the fabric does not stall the others. State by what means.</source>
        <translation>Kein Mandant kann den Verkehr eines anderen mitlesen. Verursacht ein Mandant Stau in der Fabric, blockiert dies die übrigen nicht. Die eingesetzten Verfahren sind anzugeben.</translation>
    </message>
    <message>
        <source>%1: %2 in all, each with %3 of memory.</source>
        <translation>%1: insgesamt %2 mit jeweils %3 Speicher.</translation>
    </message>
    <message>
        <source>Scale-out: the port speed per GPU, not per server, is %1. That takes %2 adapters for every %3 GPUs.</source>
        <translation>Scale-out: Die Portgeschwindigkeit je GPU, nicht je Server, beträgt %1. Das erfordert %2 Adapter für jeweils %3 GPUs.</translation>
    </message>
    <message>
        <source>Each adapter shares a PCIe switch with its GPU, on a link that feeds the port&apos;s whole speed.</source>
        <translation>Jeder Adapter ist am selben PCIe-Switch angeschlossen wie seine GPU. Die Anbindung reicht für die volle Portgeschwindigkeit aus.</translation>
    </message>
    <message>
        <source>State the type and number of cages at the servers.</source>
        <translation>Typ und Anzahl der Steckplätze an den Servern sind anzugeben.</translation>
    </message>
    <message>
        <source>State the type and number of cages at the servers. This brief assumes %1.</source>
        <translation>Typ und Anzahl der Steckplätze an den Servern sind anzugeben. Annahme dieses Lastenhefts: %1.</translation>
    </message>
    <message>
        <source>One tier: %1</source>
        <translation>Eine Stufe: %1</translation>
    </message>
    <message>
        <source>Two tiers: %1</source>
        <translation>Zwei Stufen: %1</translation>
    </message>
    <message>
        <source>Three tiers: %1</source>
        <translation>Drei Stufen: %1</translation>
    </message>
    <message>
        <source>1:1 (non-blocking)</source>
        <translation>1:1 (blockierungsfrei)</translation>
    </message>
    <message>
        <source>%1 at the leaves</source>
        <translation>%1 an den Leaves</translation>
    </message>
    <message>
        <source>%1, and %2 above them</source>
        <translation>%1 und %2 darüber</translation>
    </message>
    <message>
        <source>%1 to servers, and %2 between switches</source>
        <translation>%1 zu Servern und %2 zwischen Switches</translation>
    </message>
    <message>
        <source>%1 to servers</source>
        <translation>%1 zu Servern</translation>
    </message>
    <message>
        <source>Bisection bandwidth</source>
        <translation>Bisektionsbandbreite</translation>
    </message>
    <message>
        <source>%1 each way</source>
        <translation>%1 je Richtung</translation>
    </message>
    <message>
        <source>The compute fabric is InfiniBand, with a subnet manager and a standby that takes over by itself.</source>
        <translation>Die Compute-Fabric ist in InfiniBand auszuführen, mit einem Subnet Manager und einer Standby-Instanz, die selbsttätig übernimmt.</translation>
    </message>
    <message>
        <source>The compute fabric is Ethernet with RoCEv2, routed between the leaves (UDP port 4791).</source>
        <translation>Die Compute-Fabric ist in Ethernet mit RoCEv2 auszuführen, zwischen den Leaves geroutet (UDP-Port 4791).</translation>
    </message>
    <message>
        <source>The compute fabric is Spectrum-X Ethernet with RoCEv2, on switches and adapters that are validated together.</source>
        <translation>Die Compute-Fabric ist in Spectrum-X-Ethernet mit RoCEv2 auszuführen, mit gemeinsam validierten Switches und Adaptern.</translation>
    </message>
    <message>
        <source>The compute fabric is Ultra Ethernet, in switches and adapters alike.</source>
        <translation>Die Compute-Fabric ist in Ultra Ethernet auszuführen, sowohl in den Switches als auch in den Adaptern.</translation>
    </message>
    <message>
        <source>The compute fabric is plain Ethernet with TCP, and jumbo frames from end to end.</source>
        <translation>Die Compute-Fabric ist in Standard-Ethernet mit TCP auszuführen, durchgängig mit Jumbo-Frames.</translation>
    </message>
    <message>
        <source>Flows are spread by ECMP over all equal paths, with another hash seed in each tier.</source>
        <translation>Die Flüsse werden per ECMP auf alle gleichwertigen Pfade verteilt, mit einem anderen Hash-Startwert in jeder Stufe.</translation>
    </message>
    <message>
        <source>Flows are spread by enhanced ECMP: the switches hash on the queue pair too, with %1 queue pairs in each connection.</source>
        <translation>Die Flüsse werden per erweitertem ECMP verteilt: Die Switches beziehen auch das Queue-Pair in den Hash ein, bei %1 Queue-Pairs je Verbindung.</translation>
    </message>
    <message>
        <source>Paths are pinned by destination, and are worked out again when a link fails.</source>
        <translation>Die Pfade sind je Ziel fest zugeordnet und werden beim Ausfall eines Links neu berechnet.</translation>
    </message>
    <message>
        <source>Each packet is routed adaptively, and the adapters place data that arrives out of order.</source>
        <translation>Jedes Paket wird adaptiv geroutet. Die Adapter legen auch Daten richtig ab, die außer der Reihe eintreffen.</translation>
    </message>
    <message>
        <source>Packets are sprayed over all paths, and the adapters place data that arrives out of order.</source>
        <translation>Die Pakete werden per Spraying auf alle Pfade verteilt. Die Adapter legen auch Daten richtig ab, die außer der Reihe eintreffen.</translation>
    </message>
    <message>
        <source>Links are lossless, by credits.</source>
        <translation>Die Links arbeiten durch Credits verlustfrei.</translation>
    </message>
    <message>
        <source>The GPUs&apos; traffic class is lossless, by PFC on that class alone. Headroom suits each cable&apos;s length, and a watchdog ends pause storms and deadlocks.</source>
        <translation>Die Verkehrsklasse der GPUs ist verlustfrei; PFC gilt nur für diese Klasse. Der Headroom ist auf die jeweilige Kabellänge abgestimmt. Ein Watchdog beendet Pause-Stürme und Deadlocks.</translation>
    </message>
    <message>
        <source>The fabric runs without PFC. Show from an installation of this size how lost packets are recovered.</source>
        <translation>Die Fabric arbeitet ohne PFC. Anhand einer Installation dieser Größe ist nachzuweisen, wie Paketverluste behoben werden.</translation>
    </message>
    <message>
        <source>We assume no end-to-end congestion control. State what the fabric offers, such as ECN marking, and whether you advise it.</source>
        <translation>Der Auftraggeber geht von einem Betrieb ohne Ende-zu-Ende-Staukontrolle aus. Anzugeben ist, welche Verfahren die Fabric bietet (etwa ECN-Markierung) und ob der Anbieter sie empfiehlt.</translation>
    </message>
    <message>
        <source>Switches mark with ECN, and senders slow down by DCQCN. We assume marking from a queue of %1, rising to a chance of %2 at %3; propose better values if you have them.</source>
        <translation>Die Switches markieren mit ECN, die Sender drosseln per DCQCN. Angenommen wird eine Markierung ab einer Warteschlange von %1, deren Wahrscheinlichkeit auf %2 bei %3 steigt. Sind dem Anbieter bessere Werte bekannt, schlägt er diese vor.</translation>
    </message>
    <message>
        <source>Senders set their rate from ECN and the switches&apos; telemetry, within a round trip.</source>
        <translation>Die Sender regeln ihre Rate innerhalb einer Umlaufzeit anhand von ECN und der Telemetrie der Switches.</translation>
    </message>
    <message>
        <source>Senders keep windows (NSCC) by ECN and delay. Full queues trim packets, which are then resent selectively.</source>
        <translation>Die Sender regeln ihre Fenster (NSCC) anhand von ECN und Verzögerung. Volle Warteschlangen kürzen Pakete (Trimming), die dann selektiv erneut gesendet werden.</translation>
    </message>
    <message>
        <source>Receivers grant credits to their senders, beside ECN. Full queues trim packets, which are then resent selectively.</source>
        <translation>Zusätzlich zu ECN teilen die Empfänger ihren Sendern Credits zu. Volle Warteschlangen kürzen Pakete (Trimming), die dann selektiv erneut gesendet werden.</translation>
    </message>
    <message>
        <source>Congestion control is TCP&apos;s own. State the switches&apos; buffer sizes, and whether ECN is on.</source>
        <translation>Es wird die Staukontrolle von TCP verwendet. Anzugeben ist, wie groß die Puffer der Switches sind und ob ECN aktiviert ist.</translation>
    </message>
    <message>
        <source>the version of the specification, the profile, the options (packet trimming, link-level retry, credit-based flow control, in-network collectives) and the compliance tests passed</source>
        <translation>Version der Spezifikation, Profil, Optionen (Packet Trimming, Link-Level Retry, Credit-basierte Flusskontrolle, Kollektivoperationen im Netz) und bestandene Konformitätstests</translation>
    </message>
    <message>
        <source>For each switch and adapter, state what of Ultra Ethernet ships today and what is promised: %1.</source>
        <translation>Für jeden Switch und jeden Adapter ist anzugeben, was von Ultra Ethernet heute lieferbar und was zugesagt ist: %1.</translation>
    </message>
    <message>
        <source>State whether the switches and adapters can be upgraded to Ultra Ethernet, when, and on what terms: %1.</source>
        <translation>Der Anbieter gibt an, ob, wann und zu welchen Bedingungen sich die Switches und Adapter auf Ultra Ethernet aufrüsten lassen: %1.</translation>
    </message>
    <message>
        <source>The servers have free slots for adapters, so that a fabric can be added later.</source>
        <translation>Die Server haben freie Slots für Adapter, sodass sich eine Fabric nachrüsten lässt.</translation>
    </message>
    <message>
        <source>Any kind of compute fabric is welcome that meets this brief and passes its tests. Name the standard, and its version.</source>
        <translation>Zulässig ist jede Art von Compute-Fabric, die dieses Lastenheft erfüllt und seine Tests besteht. Der Standard und seine Version sind zu nennen.</translation>
    </message>
    <message>
        <source>Data moves by RDMA from one GPU&apos;s memory to another&apos;s, past the host&apos;s processors. The collective library never falls back to sockets.</source>
        <translation>Die Daten werden per RDMA von GPU-Speicher zu GPU-Speicher übertragen, unter Umgehung der Host-Prozessoren. Die Kollektivbibliothek weicht in keinem Fall auf Sockets aus.</translation>
    </message>
    <message>
        <source>Every link runs at %1, and every switch forwards on all its ports at once.</source>
        <translation>Jeder Link arbeitet mit %1, und jeder Switch leitet auf allen Ports gleichzeitig weiter.</translation>
    </message>
    <message>
        <source>The switches add up reductions (SHARP or its like). It is licensed, and enabled at handover.</source>
        <translation>Die Switches führen Reduktionen aus (SHARP oder gleichwertig). Die Funktion ist lizenziert und bei der Übergabe aktiviert.</translation>
    </message>
    <message>
        <source>The switches add up reductions. State the all-reduce bandwidth with that and without.</source>
        <translation>Die Switches führen Reduktionen aus. Der Anbieter gibt die All-Reduce-Bandbreite mit und ohne diese Funktion an.</translation>
    </message>
    <message>
        <source>State in writing how load is spread, whether the switches hash on queue pairs, and the congestion settings (credits, PFC, ECN). We are told before any of them changes.</source>
        <translation>Schriftlich anzugeben ist, wie die Last verteilt wird, ob die Switches Queue-Pairs in den Hash einbeziehen und welche Staueinstellungen gelten (Credits, PFC, ECN). Jede Änderung ist dem Auftraggeber vorab mitzuteilen.</translation>
    </message>
    <message>
        <source>Other makes, or another fabric that passes the same tests, may be offered as an alternative.</source>
        <translation>Andere Fabrikate oder eine andere Fabric, die dieselben Tests besteht, können als Alternative angeboten werden.</translation>
    </message>
    <message>
        <source>Name two installations of this size that run the same switches, adapters and software.</source>
        <translation>Der Anbieter nennt zwei Installationen dieser Größe mit den gleichen Switches, den gleichen Adaptern und der gleichen Software.</translation>
    </message>
    <message>
        <source>With no compute fabric, there are no tiers and no oversubscription.</source>
        <translation>Ohne Compute-Fabric entfallen Stufen und Überbuchung.</translation>
    </message>
    <message>
        <source>This layout is our reference. Switches with other port counts are welcome if the requirements hold.</source>
        <translation>Dieser Aufbau ist der Referenzentwurf des Auftraggebers. Switches mit anderer Portzahl sind zulässig, sofern die Anforderungen erfüllt werden.</translation>
    </message>
    <message>
        <source>The oversubscription is no worse than %1. State it for each tier.</source>
        <translation>Die Überbuchung beträgt höchstens %1. Sie ist für jede Stufe anzugeben.</translation>
    </message>
    <message numerus="yes">
        <source>The fabric has at most %Ln tier(s)</source>
        <translation>
            <numerusform>Die Fabric hat höchstens %Ln Stufe</numerusform>
            <numerusform>Die Fabric hat höchstens %Ln Stufen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and no path between two GPUs crosses more than %Ln switch(es).</source>
        <translation>
            <numerusform>und kein Pfad zwischen zwei GPUs führt über mehr als %Ln Switch.</numerusform>
            <numerusform>und kein Pfad zwischen zwei GPUs führt über mehr als %Ln Switches.</numerusform>
        </translation>
    </message>
    <message>
        <source>The wiring is rail-optimized: the same GPU of neighbouring servers shares a leaf.</source>
        <translation>Die Verkabelung ist Rail-optimiert: Die jeweils gleiche GPU benachbarter Server ist am selben Leaf angeschlossen.</translation>
    </message>
    <message>
        <source>The wiring is top of rack: all GPUs of a server share a leaf.</source>
        <translation>Die Verkabelung erfolgt Top-of-Rack: Alle GPUs eines Servers sind am selben Leaf angeschlossen.</translation>
    </message>
    <message>
        <source>The fabric is %1 planes that share no switch.</source>
        <translation>Die Fabric besteht aus %1 Ebenen ohne gemeinsamen Switch.</translation>
    </message>
    <message>
        <source>Supply a diagram that shows where our servers sit, and which switches we share with others.</source>
        <translation>Vorzulegen ist ein Plan, der zeigt, wo die Server des Auftraggebers stehen und welche Switches er mit Dritten teilt.</translation>
    </message>
    <message>
        <source>Ports for fabric management and for any storage are in addition to those of the servers. State how many ports stay free.</source>
        <translation>Ports für das Fabric-Management und etwaige Speichersysteme sind zusätzlich zu denen der Server vorzusehen. Die Anzahl der frei bleibenden Ports ist anzugeben.</translation>
    </message>
    <message>
        <source>Show how the fabric grows to %1 GPUs, and what must then be replaced or recabled.</source>
        <translation>Der Anbieter stellt dar, wie sich die Fabric auf %1 GPUs erweitern lässt und was dafür ersetzt oder neu verkabelt werden muss.</translation>
    </message>
    <message>
        <source>With no compute fabric, there is nothing to tune.</source>
        <translation>Ohne Compute-Fabric entfällt das Tuning.</translation>
    </message>
    <message>
        <source>A few large flows are spread evenly over all paths. State by what means: adaptive routing, spraying, or hashing on queue pairs with several in each connection.</source>
        <translation>Auch wenige große Flüsse werden gleichmäßig auf alle Pfade verteilt. Das Verfahren ist anzugeben: adaptives Routing, Spraying oder Hashing über Queue-Pairs mit mehreren Queue-Pairs je Verbindung.</translation>
    </message>
    <message>
        <source>Congestion neither loses data for good nor stalls traffic that has no part in it. State by what means: credits, PFC, ECN, trimming or others.</source>
        <translation>Stau führt weder zu endgültigem Datenverlust noch blockiert er unbeteiligten Verkehr. Die Verfahren sind anzugeben: Credits, PFC, ECN, Trimming oder andere.</translation>
    </message>
    <message>
        <source>Wherever flows are hashed, the switches can hash on the queue pair too.</source>
        <translation>Wo Flüsse per Hash verteilt werden, können die Switches auch das Queue-Pair in den Hash einbeziehen.</translation>
    </message>
    <message>
        <source>All congestion settings of switches, adapters and the collective library are given in writing: traffic classes, thresholds, buffers, timers and MTU. The tests run on those settings.</source>
        <translation>Alle Staueinstellungen der Switches, der Adapter und der Kollektivbibliothek sind schriftlich anzugeben: Verkehrsklassen, Schwellenwerte, Puffer, Timer und MTU. Die Tests werden mit diesen Einstellungen durchgeführt.</translation>
    </message>
    <message>
        <source>State who tunes the fabric before handover, and who does after a change of firmware.</source>
        <translation>Anzugeben ist, wer das Tuning der Fabric vor der Übergabe übernimmt und wer nach einem Firmwarewechsel.</translation>
    </message>
    <message>
        <source>The storage network is not part of this purchase: the cluster joins the one that is there.</source>
        <translation>Das Speichernetz ist nicht Gegenstand dieser Beschaffung: Der Cluster wird an das vorhandene angeschlossen.</translation>
    </message>
    <message>
        <source>There is no storage network: storage shares the compute fabric, in its own traffic class, and cannot starve the GPUs&apos; traffic.</source>
        <translation>Ein eigenes Speichernetz entfällt: Der Speicher nutzt die Compute-Fabric in einer eigenen Verkehrsklasse mit und darf den Verkehr der GPUs nicht verdrängen.</translation>
    </message>
    <message>
        <source>Storage has a network of its own, apart from any compute fabric.</source>
        <translation>Der Speicher erhält ein eigenes, von einer etwaigen Compute-Fabric getrenntes Netz.</translation>
    </message>
    <message>
        <source>The servers together can write checkpoints to storage at %1.</source>
        <translation>Die Server können Checkpoints mit insgesamt %1 in das Speichersystem schreiben.</translation>
    </message>
    <message>
        <source>Logins and management traffic stay off the compute fabric. State the bandwidth to the internet.</source>
        <translation>Logins und Managementverkehr laufen nicht über die Compute-Fabric. Die Bandbreite der Internetanbindung ist anzugeben.</translation>
    </message>
    <message>
        <source>The front-end network is not part of this purchase: in-band management uses the one that is there.</source>
        <translation>Das Frontend-Netz ist nicht Gegenstand dieser Beschaffung: Das In-Band-Management nutzt das vorhandene.</translation>
    </message>
    <message>
        <source>The front end, for in-band management and logins, shares the network of the storage.</source>
        <translation>Das Frontend für In-Band-Management und Logins nutzt das Netz des Speichers mit.</translation>
    </message>
    <message>
        <source>The front end, for in-band management and logins, has its own Ethernet network.</source>
        <translation>Das Frontend für In-Band-Management und Logins erhält ein eigenes Ethernet-Netz.</translation>
    </message>
    <message>
        <source>Out-of-band management has its own 1 Gb/s network to every server, switch and power unit, and works when all others are down.</source>
        <translation>Das Out-of-Band-Management erhält ein eigenes Netz mit 1 Gb/s zu jedem Server, Switch und Stromverteiler. Es funktioniert auch beim Ausfall aller anderen Netze.</translation>
    </message>
    <message>
        <source>The out-of-band management network is not part of this purchase.</source>
        <translation>Das Netz für das Out-of-Band-Management ist nicht Gegenstand dieser Beschaffung.</translation>
    </message>
    <message>
        <source>Our reference has these switches. The price sheet lists their optics and cables.</source>
        <translation>Der Referenzentwurf sieht die folgenden Switches vor. Die zugehörige Optik und die Kabel sind im Preisblatt aufgeführt.</translation>
    </message>
    <message>
        <source>Every link is quoted whole: a transceiver at each end and the fibre between them, or one cable with both its ends. Count ports and cages apart, since a twin-port module serves two links.</source>
        <translation>Jeder Link ist vollständig anzubieten: ein Transceiver an jedem Ende samt der Glasfaser dazwischen oder ein Kabel mit beiden Enden. Ports und Steckplätze sind getrennt zu zählen, da ein Twin-Port-Modul zwei Links bedient.</translation>
    </message>
    <message>
        <source>Each module is coded for the switch or adapter that it plugs into. Name that model beside it.</source>
        <translation>Jedes Modul ist für den Switch oder Adapter codiert, in dem es eingesetzt wird. Dessen Modell ist beim Modul zu nennen.</translation>
    </message>
    <message>
        <source>Each module is coded for the switch or adapter that it plugs into: in our reference, the switch model %1. Name the model beside each module.</source>
        <translation>Jedes Modul ist für den Switch oder Adapter codiert, in dem es eingesetzt wird, im Referenzentwurf für das Switch-Modell %1. Das Modell ist bei jedem Modul zu nennen.</translation>
    </message>
    <message>
        <source>Both ends of a link match in speed, lanes, fibre type and connector polish. Modules are finned or flat as their cage needs.</source>
        <translation>Beide Enden eines Links stimmen in Geschwindigkeit, Lanes, Fasertyp und Steckerschliff überein. Die Module sind passend zum Steckplatz mit Kühlrippen oder flach ausgeführt.</translation>
    </message>
    <message>
        <source>State whether modules of other makers may be used, and what that does to support.</source>
        <translation>Anzugeben ist, ob Module anderer Hersteller eingesetzt werden dürfen und wie sich dies auf den Support auswirkt.</translation>
    </message>
    <message>
        <source>Fibre and trunks would also serve another fabric, and the next speed.</source>
        <translation>Glasfasern und Trunkkabel eignen sich auch für eine andere Fabric und für die nächsthöhere Geschwindigkeit.</translation>
    </message>
    <message>
        <source>For the compute fabric we count the following. Lengths come from a planned floor: confirm them on site before ordering.</source>
        <translation>Für die Compute-Fabric gilt das folgende Mengengerüst. Die Längen beruhen auf einem Hallenplan und sind vor der Bestellung vor Ort zu prüfen.</translation>
    </message>
    <message>
        <source>Must</source>
        <translation>Muss</translation>
    </message>
    <message>
        <source>Should</source>
        <translation>Soll</translation>
    </message>
    <message>
        <source>For example</source>
        <translation>Beispiel</translation>
    </message>
    <message>
        <source>The scheduler knows the topology, and places each job under the fewest switches: by topology.conf for Slurm, or by node labels for Kubernetes.</source>
        <translation>Der Scheduler kennt die Topologie und platziert jeden Job unter möglichst wenigen Switches: bei Slurm anhand der topology.conf, bei Kubernetes anhand von Node-Labels.</translation>
    </message>
    <message>
        <source>Slurm knows the topology, from a topology.conf that matches the cabling, and places each job under the fewest switches.</source>
        <translation>Slurm kennt die Topologie aus einer topology.conf, die der Verkabelung entspricht, und platziert jeden Job unter möglichst wenigen Switches.</translation>
    </message>
    <message>
        <source>Kubernetes knows the topology, from node labels that match the cabling. It starts a job&apos;s pods together, under the fewest switches, each with its GPUs&apos; adapters.</source>
        <translation>Kubernetes kennt die Topologie aus Node-Labels, die der Verkabelung entsprechen. Es startet die Pods eines Jobs gemeinsam, unter möglichst wenigen Switches und jeweils mit den Adaptern ihrer GPUs.</translation>
    </message>
    <message>
        <source>The one switch is a single fault domain for the whole cluster. State how soon it is replaced, and offer a spare as an option.</source>
        <translation>Der einzige Switch bildet eine Ausfalldomäne für den gesamten Cluster. Die Frist für seinen Austausch ist anzugeben; ein Ersatzgerät ist als Option anzubieten.</translation>
    </message>
    <message>
        <source>State the fault domains: how many GPUs lose their links with one leaf, one power feed and one fabric manager. In our reference, one leaf touches up to %1 of the %2 servers.</source>
        <translation>Die Ausfalldomänen sind anzugeben: wie viele GPUs ihre Links verlieren, wenn ein Leaf, eine Stromzuführung oder ein Fabric-Manager ausfällt. Im Referenzentwurf betrifft ein Leaf bis zu %1 der %2 Server.</translation>
    </message>
    <message>
        <source>The loss of a spine, or of a link between switches, cuts no GPU off. Traffic takes the other paths by itself, and a link that flaps is taken out of service.</source>
        <translation>Der Ausfall eines Spines oder eines Links zwischen Switches trennt keine GPU vom Netz. Der Verkehr weicht selbsttätig auf die übrigen Pfade aus; ein flatternder Link wird außer Betrieb genommen.</translation>
    </message>
    <message>
        <source>%1, each fed with up to %2</source>
        <translation>%1, jeweils mit bis zu %2 versorgt</translation>
    </message>
    <message>
        <source>Power for the equipment</source>
        <translation>Anschlussleistung der Geräte</translation>
    </message>
    <message>
        <source>At most %1</source>
        <translation>Höchstens %1</translation>
    </message>
    <message>
        <source>About %1, with slack</source>
        <translation>Etwa %1 einschließlich Reserve</translation>
    </message>
    <message>
        <source>Supply rack elevations, and each rack&apos;s typical and greatest power with its optics. None draws more than %1.</source>
        <translation>Vorzulegen sind Rack-Belegungspläne sowie die typische und die maximale Leistungsaufnahme jedes Racks einschließlich Optik. Kein Rack nimmt mehr als %1 auf.</translation>
    </message>
    <message>
        <source>State the cooling that each device needs, by air or liquid, with its depth and weight. The airflow of the switches suits the aisles, and every device has redundant power supplies.</source>
        <translation>Für jedes Gerät sind die erforderliche Kühlung (Luft oder Flüssigkeit), Tiefe und Gewicht anzugeben. Die Luftführung der Switches passt zu den Kalt- und Warmgängen. Jedes Gerät hat redundante Netzteile.</translation>
    </message>
    <message>
        <source>Survey the site before the order. We give its address then.</source>
        <translation>Der Anbieter besichtigt den Standort vor der Auftragserteilung. Die Anschrift wird ihm dazu mitgeteilt.</translation>
    </message>
    <message>
        <source>Telemetry gives counters for each port and each queue: bytes, queue depth, pauses or waits for credit, ECN marks, drops, link errors and flaps. We can read them from the first day, through an open interface.</source>
        <translation>Die Telemetrie liefert Zähler je Port und je Warteschlange: Bytes, Füllstand, Pausen oder Warten auf Credits, ECN-Markierungen, verworfene Pakete, Linkfehler und Flattern. Der Auftraggeber kann sie vom ersten Tag an über eine offene Schnittstelle auslesen.</translation>
    </message>
    <message>
        <source>Counters can be sampled every second, and each transceiver reports its light levels and temperature.</source>
        <translation>Die Zähler lassen sich im Sekundentakt abfragen. Jeder Transceiver meldet seine optischen Pegel und seine Temperatur.</translation>
    </message>
    <message>
        <source>Servers are checked before each job. We are told of maintenance and of changes of firmware in advance.</source>
        <translation>Die Server werden vor jedem Job geprüft. Wartungen und Firmwarewechsel sind dem Auftraggeber vorab mitzuteilen.</translation>
    </message>
    <message>
        <source>Configurations are kept under version control. A switch whose settings drift, or a replacement that boots with its defaults, raises an alarm and carries no traffic until it is put right.</source>
        <translation>Die Konfigurationen stehen unter Versionskontrolle. Ein Switch mit abweichenden Einstellungen oder ein Ersatzgerät, das mit Werkseinstellungen startet, löst einen Alarm aus und überträgt bis zur Korrektur keinen Verkehr.</translation>
    </message>
    <message>
        <source>List every licence with its term, and state what stops working when it lapses.</source>
        <translation>Jede Lizenz ist mit ihrer Laufzeit aufzuführen. Anzugeben ist, welche Funktionen mit ihrem Ablauf entfallen.</translation>
    </message>
    <message>
        <source>A failed server or link is replaced within %1. State how many spare servers stand on the same fabric.</source>
        <translation>Für den Ersatz eines ausgefallenen Servers oder Links gilt folgende Frist: %1. Anzugeben ist, wie viele Ersatzserver in derselben Fabric bereitstehen.</translation>
    </message>
    <message>
        <source>Hours in which a server is down, or its links are slower than accepted, are not charged. State the availability that you guarantee.</source>
        <translation>Stunden, in denen ein Server ausgefallen ist oder seine Links langsamer sind als abgenommen, werden nicht berechnet. Die garantierte Verfügbarkeit ist anzugeben.</translation>
    </message>
    <message>
        <source>Support covers all hardware and software for %1 months from acceptance, with one point of contact. State its hours, and its time to respond.</source>
        <translation>Der Support umfasst die gesamte Hard- und Software für %1 Monate ab Abnahme, mit einem zentralen Ansprechpartner. Service- und Reaktionszeiten sind anzugeben.</translation>
    </message>
    <message>
        <source>A failed part is replaced within %1.</source>
        <translation>Für den Austausch eines ausgefallenen Teils gilt folgende Frist: %1.</translation>
    </message>
    <message>
        <source>Spare optics are kept on site: %1 in our reference, as the price sheet lists them.</source>
        <translation>Ersatzoptik wird vor Ort vorgehalten: im Referenzentwurf %1 Stück gemäß Preisblatt.</translation>
    </message>
    <message>
        <source>A spare switch of each model is kept on site, and each product&apos;s end of sale and of support is stated.</source>
        <translation>Von jedem Modell wird ein Ersatzswitch vor Ort vorgehalten. Für jedes Produkt werden Vertriebs- und Supportende angegeben.</translation>
    </message>
    <message>
        <source>State the lead time of each part in weeks from the order, the optics above all, and the date on which the whole is ready for acceptance.</source>
        <translation>Anzugeben sind die Lieferzeit jedes Teils in Wochen ab Bestellung, insbesondere die der Optik, und der Termin, zu dem die Gesamtanlage abnahmebereit ist.</translation>
    </message>
    <message>
        <source>Everything is delivered by %1.</source>
        <translation>Die Lieferung erfolgt vollständig bis zum %1.</translation>
    </message>
    <message>
        <source>You rack, cable, configure and burn in the equipment. Fibre ends are inspected and cleaned, and every cable is labelled at both ends.</source>
        <translation>Der Auftragnehmer übernimmt Einbau, Verkabelung, Konfiguration und Burn-in der Geräte. Die Faserendflächen werden geprüft und gereinigt; jedes Kabel wird an beiden Enden beschriftet.</translation>
    </message>
    <message>
        <source>Records of the cluster as built are handed over: the port-to-port cable schedule, serial numbers, firmware versions and all configurations.</source>
        <translation>Zu übergeben ist die Bestandsdokumentation des Clusters: Kabelliste von Port zu Port, Seriennummern, Firmwarestände und sämtliche Konfigurationen.</translation>
    </message>
    <message>
        <source>Our staff are trained to run the networks, to find a slow link and to replace a switch.</source>
        <translation>Das Personal des Auftraggebers wird darin geschult, die Netze zu betreiben, einen langsamen Link zu finden und einen Switch auszutauschen.</translation>
    </message>
    <message>
        <source>The cluster passes every test below. Their thresholds are computed for this design, and become part of the contract.</source>
        <translation>Der Cluster besteht alle nachstehenden Tests. Deren Grenzwerte sind für diesen Entwurf berechnet und werden Vertragsbestandteil.</translation>
    </message>
    <message>
        <source>Only our signature on the acceptance record accepts the cluster. Neither its use nor the lapse of time does.</source>
        <translation>Die Abnahme erfolgt ausschließlich durch Unterschrift des Auftraggebers auf dem Abnahmeprotokoll. Weder die Nutzung des Clusters noch Zeitablauf gelten als Abnahme.</translation>
    </message>
    <message>
        <source>Rent is due from acceptance. We may repeat the tests during the term, and may end it if a shortfall is not mended within 30 days.</source>
        <translation>Die Miete ist ab der Abnahme zu zahlen. Der Auftraggeber darf die Tests während der Laufzeit wiederholen und kann kündigen, wenn eine Minderleistung nicht innerhalb von 30 Tagen behoben wird.</translation>
    </message>
    <message>
        <source>A defect is mended at your cost within 10 working days, and the tests that it touches are run again. If they still fail after 30 days, we may reduce the price or return the equipment.</source>
        <translation>Mängel werden innerhalb von 10 Arbeitstagen auf Kosten des Auftragnehmers beseitigt; die betroffenen Tests werden wiederholt. Sind sie nach 30 Tagen weiterhin nicht bestanden, kann der Auftraggeber den Preis mindern oder die Geräte zurückgeben.</translation>
    </message>
    <message>
        <source>The last payment falls due only on acceptance.</source>
        <translation>Die Schlusszahlung wird erst mit der Abnahme fällig.</translation>
    </message>
    <message>
        <source>Return the price sheet that comes with this brief, with the price of a GPU-hour and every other charge, in one currency and before tax.</source>
        <translation>Das beiliegende Preisblatt ist ausgefüllt einzureichen, mit dem Preis je GPU-Stunde und allen weiteren Entgelten, in einer einheitlichen Währung und ohne Steuern.</translation>
    </message>
    <message>
        <source>Return the price sheet that comes with this brief, in one currency and before tax. For each part give its number, quantity, net unit price, term and lead time, and whether the charge is one-time or yearly. Add rows as you need, and keep options apart.</source>
        <translation>Das beiliegende Preisblatt ist ausgefüllt einzureichen, in einer einheitlichen Währung und ohne Steuern. Für jedes Teil sind Artikelnummer, Menge, Nettoeinzelpreis, Laufzeit und Lieferzeit anzugeben sowie, ob das Entgelt einmalig oder jährlich anfällt. Zeilen können nach Bedarf ergänzt werden; Optionen sind gesondert auszuweisen.</translation>
    </message>
    <message>
        <source>On its compliance sheet, answer every numbered requirement with yes, partly or no, and describe each deviation.</source>
        <translation>Im Tabellenblatt „Erfüllung“ des Preisblatts ist jede nummerierte Anforderung mit „ja“, „teilweise“ oder „nein“ zu beantworten. Jede Abweichung ist zu beschreiben.</translation>
    </message>
    <message>
        <source>State until when the offer holds.</source>
        <translation>Die Bindefrist des Angebots ist anzugeben.</translation>
    </message>
    <message>
        <source>The offer holds for at least 60 days.</source>
        <translation>Die Bindefrist beträgt mindestens 60 Tage.</translation>
    </message>
    <message>
        <source>Series</source>
        <translation>Datenreihe</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>X-Achse</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Y-Achse</translation>
    </message>
    <message>
        <source>%1 d</source>
        <translation>%1 d</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>1 min</source>
        <translation>1 min</translation>
    </message>
    <message>
        <source>10 min</source>
        <translation>10 min</translation>
    </message>
    <message>
        <source>1 h</source>
        <translation>1 h</translation>
    </message>
    <message>
        <source>6 h</source>
        <translation>6 h</translation>
    </message>
    <message>
        <source>1 d</source>
        <translation>1 d</translation>
    </message>
    <message>
        <source>%1/s</source>
        <translation>%1/s</translation>
    </message>
    <message>
        <source>p50</source>
        <translation>p50</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Warten</translation>
    </message>
    <message>
        <source>Storage net</source>
        <translation>Speichernetz</translation>
    </message>
    <message>
        <source>Other nets</source>
        <translation>Andere Netze</translation>
    </message>
    <message>
        <source>%1 at %2: %3</source>
        <translation>%1 mit %2: %3</translation>
    </message>
    <message>
        <source>up to %1 µs</source>
        <translation>bis %1 µs</translation>
    </message>
    <message>
        <source>over %1 µs</source>
        <translation>über %1 µs</translation>
    </message>
    <message>
        <source>Frontier, %1</source>
        <translation>Pareto-Front, %1</translation>
    </message>
    <message>
        <source>%1: %2, %3 requests a second</source>
        <translation>%1: %2, %3 Anfragen pro Sekunde</translation>
    </message>
    <message>
        <source>%1: %2, MFU %3, p99 %4</source>
        <translation>%1: %2, MFU %3, p99 %4</translation>
    </message>
    <message>
        <source>How It Was Made</source>
        <translation>Herleitung</translation>
    </message>
    <message>
        <source>%1: %2 for %3</source>
        <translation>%1: %2 für %3</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Kennzahl</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Rule or source</source>
        <translation>Regel oder Quelle</translation>
    </message>
    <message>
        <source>Evidence…</source>
        <translation>Belege…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>%1 Click to see how it was made.</source>
        <translation>%1 Ein Klick zeigt die Herleitung.</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>Glossar</translation>
    </message>
    <message>
        <source>Find a term</source>
        <translation>Begriff suchen</translation>
    </message>
    <message>
        <source>Term</source>
        <comment>of the glossary</comment>
        <translation>Begriff</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Bedeutung</translation>
    </message>
    <message>
        <source>Import Fabric</source>
        <translation>Fabric importieren</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>%1 (%2): %3, %4 and %5.</source>
        <translation>%1 (%2): %3, %4 und %5.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln host(s)</source>
        <translation>
            <numerusform>%Ln Host</numerusform>
            <numerusform>%Ln Hosts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln link(s)</source>
        <translation>
            <numerusform>%Ln Link</numerusform>
            <numerusform>%Ln Links</numerusform>
        </translation>
    </message>
    <message>
        <source>The file does not say the following. These are guesses.</source>
        <translation>Die folgenden Angaben fehlen in der Datei. Es sind Vermutungen.</translation>
    </message>
    <message>
        <source>&amp;Server</source>
        <translation>&amp;Server</translation>
    </message>
    <message>
        <source>&amp;Fabric</source>
        <translation>&amp;Fabric</translation>
    </message>
    <message>
        <source>&amp;Link speed</source>
        <translation>&amp;Linkgeschwindigkeit</translation>
    </message>
    <message>
        <source>&amp;Oversubscription</source>
        <translation>Über&amp;buchung</translation>
    </message>
    <message>
        <source>It joins the project as a new design. Whatever else had to be assumed is listed under Checks.</source>
        <translation>Der Import wird ein neuer Entwurf im Projekt. Alle weiteren Annahmen stehen unter Prüfungen.</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>&amp;Contents</source>
        <translation>&amp;Inhalt</translation>
    </message>
    <message>
        <source>Find on this page</source>
        <translation>Auf dieser Seite suchen</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>&amp;Currency</source>
        <translation>&amp;Währung</translation>
    </message>
    <message>
        <source>For one US &amp;dollar</source>
        <translation>Für einen US-&amp;Dollar</translation>
    </message>
    <message>
        <source>The rate is yours, and stays with the project. A price keeps the currency that it was entered in.</source>
        <translation>Den Kurs legen Sie fest; er wird mit dem Projekt gespeichert. Ein Preis behält die Währung, in der er eingegeben wurde.</translation>
    </message>
    <message>
        <source>Change currency</source>
        <translation>Währung ändern</translation>
    </message>
    <message>
        <source>Add Part</source>
        <translation>Teil hinzufügen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>&amp;Price in %1</source>
        <translation>&amp;Preis in %1</translation>
    </message>
    <message>
        <source>&amp;Like</source>
        <translation>&amp;Wie</translation>
    </message>
    <message>
        <source>It starts with that part&apos;s figures, which you can then change. A server or a switch is used when you choose it; a cable, module or adapter wherever it is the cheapest that fits.</source>
        <translation>Es beginnt mit den Werten dieses Teils, die Sie danach ändern können. Ein Server oder Switch wird verwendet, wenn Sie ihn wählen; ein Kabel, Modul oder Adapter überall dort, wo es das günstigste passende Teil ist.</translation>
    </message>
    <message>
        <source>Add part</source>
        <translation>Teil hinzufügen</translation>
    </message>
    <message>
        <source>%1 on %2: bus bandwidth</source>
        <translation>%1 auf %2: Busbandbreite</translation>
    </message>
    <message>
        <source>Message size</source>
        <translation>Nachrichtengröße</translation>
    </message>
    <message>
        <source>%1: bus bandwidth</source>
        <translation>%1: Busbandbreite</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>Prognose</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Grenzwert</translation>
    </message>
    <message>
        <source>Median latency of each run</source>
        <translation>Median der Latenz je Lauf</translation>
    </message>
    <message>
        <source>Bandwidth of each adapter port</source>
        <translation>Bandbreite je Adapterport</translation>
    </message>
    <message>
        <source>Runs, the worst first</source>
        <translation>Läufe, der schlechteste zuerst</translation>
    </message>
    <message>
        <source>Limit for the slowest</source>
        <translation>Grenzwert für den langsamsten</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>Dieser Lauf</translation>
    </message>
    <message>
        <source>Log %1, line %2</source>
        <translation>Log %1, Zeile %2</translation>
    </message>
    <message>
        <source>Of %1 tests, passed: %2; failed: %3; not shown: %4.</source>
        <translation>Tests insgesamt: %1; bestanden: %2; nicht bestanden: %3; nicht belegt: %4.</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Urteil</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Befund</translation>
    </message>
    <message>
        <source>Open defects</source>
        <translation>Offene Mängel</translation>
    </message>
    <message>
        <source>Defect</source>
        <translation>Mangel</translation>
    </message>
    <message>
        <source>To be repaired by</source>
        <translation>Zu beheben bis</translation>
    </message>
    <message>
        <source>%1 (%2; %3)</source>
        <translation>%1 (%2; %3)</translation>
    </message>
    <message>
        <source>No test has failed.</source>
        <translation>Kein Test ist fehlgeschlagen.</translation>
    </message>
    <message>
        <source>Tests still to be shown: %1.</source>
        <translation>Noch zu belegende Tests: %1.</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Fundstelle</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>At size</source>
        <translation>Bei Größe</translation>
    </message>
    <message>
        <source>These are %1 of %2 runs. The logs hold the others.</source>
        <translation>Dies sind %1 von %2 Läufen. Die übrigen stehen in den Logs.</translation>
    </message>
    <message>
        <source>Possible cause</source>
        <translation>Mögliche Ursache</translation>
    </message>
    <message>
        <source>Would give</source>
        <translation>Ergäbe</translation>
    </message>
    <message>
        <source>Check next</source>
        <translation>Als Nächstes prüfen</translation>
    </message>
    <message>
        <source>Passes if: %1</source>
        <translation>Bestanden, wenn: %1</translation>
    </message>
    <message>
        <source>%1. %2: %3</source>
        <translation>%1. %2: %3</translation>
    </message>
    <message>
        <source>Measurements</source>
        <translation>Messungen</translation>
    </message>
    <message>
        <source>Runs that are no test of the plan</source>
        <translation>Läufe außerhalb des Testplans</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Log</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>The logs</source>
        <translation>Logs</translation>
    </message>
    <message>
        <source>Each digest is of the file as it came, and takes two lines here. Names of hosts are left out of the file names.</source>
        <translation>Jede Prüfsumme bezieht sich auf die Datei, wie sie eingegangen ist, und steht hier auf zwei Zeilen. Hostnamen sind in den Dateinamen weggelassen.</translation>
    </message>
    <message>
        <source>The cluster: %1. It is accepted once every test of the plan has passed. A log that is cut short or covers too little does not pass.</source>
        <translation>Der Cluster: %1. Er wird abgenommen, sobald alle Tests des Plans bestanden sind. Mit einem abgebrochenen Log oder einem Log zu geringen Umfangs lässt sich ein Test nicht bestehen.</translation>
    </message>
    <message>
        <source>Verdicts</source>
        <translation>Urteile</translation>
    </message>
    <message>
        <source>Signatures</source>
        <translation>Unterschriften</translation>
    </message>
    <message>
        <source>The parties confirm these results, and the buyer accepts the cluster.</source>
        <translation>Die Parteien bestätigen diese Ergebnisse, und der Auftraggeber nimmt den Cluster ab.</translation>
    </message>
    <message>
        <source>The parties confirm these results. Signing does not accept the cluster, and neither does the passing of time.</source>
        <translation>Die Parteien bestätigen diese Ergebnisse. Weder die Unterzeichnung noch Zeitablauf gelten als Abnahme des Clusters.</translation>
    </message>
    <message>
        <source>For the buyer</source>
        <translation>Für den Auftraggeber</translation>
    </message>
    <message>
        <source>For the supplier</source>
        <translation>Für den Auftragnehmer</translation>
    </message>
    <message>
        <source>Witness</source>
        <translation>Zeuge</translation>
    </message>
    <message>
        <source>%1: name</source>
        <translation>%1: Name</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>Unterschrift</translation>
    </message>
    <message>
        <source>Acceptance record</source>
        <translation>Abnahmeprotokoll</translation>
    </message>
    <message>
        <source>Expected a file name that ends in .pdf, .docx or .md, found %1.</source>
        <translation>Erwartet: ein Dateiname mit der Endung .pdf, .docx oder .md; gefunden: %1.</translation>
    </message>
    <message>
        <source>PDF documents (*.pdf)</source>
        <translation>PDF-Dokumente (*.pdf)</translation>
    </message>
    <message>
        <source>Word documents (*.docx)</source>
        <translation>Word-Dokumente (*.docx)</translation>
    </message>
    <message>
        <source>Markdown files (*.md)</source>
        <translation>Markdown-Dateien (*.md)</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Seite %1 von %2</translation>
    </message>
    <message>
        <source>Each line is a bundle of links. A stacked box is a group of switches.</source>
        <translation>Jede Linie ist ein Bündel von Links. Ein gestapelter Kasten ist eine Gruppe von Switches.</translation>
    </message>
    <message>
        <source>Expected a file name that ends in .svg or .png, found %1.</source>
        <translation>Erwartet: ein Dateiname mit der Endung .svg oder .png; gefunden: %1.</translation>
    </message>
    <message>
        <source>Questions on your quote</source>
        <translation>Fragen zu Ihrem Angebot</translation>
    </message>
    <message>
        <source>To %1, %2</source>
        <translation>An %1, %2</translation>
    </message>
    <message>
        <source>To %1, on %2, %3</source>
        <translation>An %1, zu %2, %3</translation>
    </message>
    <message>
        <source>Please answer each point by its number, and send a revised quote where an answer changes it.</source>
        <translation>Bitte beantworten Sie jeden Punkt unter Angabe seiner Nummer. Ändert eine Antwort das Angebot, senden Sie uns bitte eine überarbeitete Fassung.</translation>
    </message>
    <message>
        <source>We have no questions.</source>
        <translation>Wir haben keine Fragen.</translation>
    </message>
    <message>
        <source>To correct</source>
        <translation>Zu korrigieren</translation>
    </message>
    <message>
        <source>To clarify</source>
        <translation>Zu klären</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>Ihre Antwort</translation>
    </message>
    <message>
        <source>The raw logs</source>
        <translation>Die Roh-Logs</translation>
    </message>
    <message>
        <source>The witness&apos;s entry</source>
        <translation>Der Vermerk des Zeugen</translation>
    </message>
    <message>
        <source>The raw logs, and the witness&apos;s entry for the diagnostic</source>
        <translation>Die Roh-Logs und der Vermerk des Zeugen zur Diagnose</translation>
    </message>
    <message>
        <source>The tests run on the delivered cluster before handover, in front of the buyer&apos;s witness, and the raw logs are part of the delivery. A log that is cut short or covers fewer GPUs does not pass, and a simulated result is no evidence. Tests that do not apply to this cluster are left out, and the others keep their numbers.</source>
        <translation>Die Tests werden vor der Übergabe auf dem gelieferten Cluster im Beisein des Zeugen des Auftraggebers durchgeführt. Die Roh-Logs gehören zum Lieferumfang. Mit einem Log, das abgebrochen ist oder weniger GPUs umfasst, lässt sich ein Test nicht bestehen; ein simuliertes Ergebnis ist kein Beleg. Tests, die auf diesen Cluster nicht zutreffen, entfallen; die übrigen behalten ihre Nummern.</translation>
    </message>
    <message>
        <source>Test %1: %2</source>
        <translation>Test %1: %2</translation>
    </message>
    <message>
        <source>Passes if</source>
        <translation>Bestanden, wenn</translation>
    </message>
    <message>
        <source>Shown by</source>
        <translation>Nachweis</translation>
    </message>
    <message>
        <source>Acceptance test plan</source>
        <translation>Testplan für die Abnahme</translation>
    </message>
    <message>
        <source>For %1. The cluster is accepted once every test below has passed.</source>
        <translation>Gegenstand: %1. Der Cluster wird abgenommen, sobald alle nachstehenden Tests bestanden sind.</translation>
    </message>
    <message>
        <source>Agreed</source>
        <translation>Vereinbart</translation>
    </message>
    <message>
        <source>links in a line between switches: %1</source>
        <translation>Links je Linie zwischen Switches: %1</translation>
    </message>
    <message>
        <source>Expected a file name that ends in .conf (Slurm), .dot, .svg or .png, found %1.</source>
        <translation>Erwartet: ein Dateiname mit der Endung .conf (Slurm), .dot, .svg oder .png; gefunden: %1.</translation>
    </message>
    <message>
        <source>There is nothing to break.</source>
        <translation>Es gibt nichts, was sich stören ließe.</translation>
    </message>
    <message>
        <source>Add a Fault</source>
        <translation>Störung hinzufügen</translation>
    </message>
    <message>
        <source>Break</source>
        <translation>Stören</translation>
    </message>
    <message>
        <source>What of it</source>
        <translation>Komponente</translation>
    </message>
    <message>
        <source>Fault</source>
        <translation>Störung</translation>
    </message>
    <message>
        <source>A server&apos;s NIC is listed under its leaf.</source>
        <translation>Die NIC eines Servers steht unter ihrem Leaf.</translation>
    </message>
    <message>
        <source>The whole switch</source>
        <translation>Der ganze Switch</translation>
    </message>
    <message>
        <source>Only a switch has settings to lose.</source>
        <translation>Nur ein Switch kann Einstellungen verlieren.</translation>
    </message>
    <message>
        <source>All of %1</source>
        <translation>%1 insgesamt</translation>
    </message>
    <message>
        <source>Repair %1</source>
        <translation>%1 reparieren</translation>
    </message>
    <message>
        <source>NIC %1</source>
        <translation>NIC %1</translation>
    </message>
    <message>
        <source>All Its NICs</source>
        <translation>Alle seine NICs</translation>
    </message>
    <message>
        <source>All %1 Links of the Bundle</source>
        <translation>Alle %1 Links des Bündels</translation>
    </message>
    <message>
        <source>Break %1</source>
        <translation>%1 stören</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>Es wurde nichts geändert.</translation>
    </message>
    <message>
        <source>&amp;Fail</source>
        <translation>&amp;Ausfallen lassen</translation>
    </message>
    <message>
        <source>&amp;Halve the Speed</source>
        <translation>Geschwindigkeit &amp;halbieren</translation>
    </message>
    <message>
        <source>Give &amp;Bit Errors</source>
        <translation>&amp;Bitfehler erzeugen</translation>
    </message>
    <message>
        <source>Lose Its Settings (Factory &amp;Defaults)</source>
        <translation>Einstellungen verlieren (&amp;Werkszustand)</translation>
    </message>
    <message>
        <source>sending</source>
        <translation>sendet</translation>
    </message>
    <message>
        <source>held back</source>
        <translation>gebremst</translation>
    </message>
    <message>
        <source>pauses</source>
        <translation>Pausen</translation>
    </message>
    <message>
        <source>marks</source>
        <translation>markiert</translation>
    </message>
    <message>
        <source>trims</source>
        <translation>gekürzt</translation>
    </message>
    <message>
        <source>retries</source>
        <translation>Retrys</translation>
    </message>
    <message>
        <source>nothing counted</source>
        <translation>nichts gezählt</translation>
    </message>
    <message>
        <source>p%1</source>
        <translation>p%1</translation>
    </message>
    <message>
        <source>%1: %2 within %3</source>
        <translation>%1: %2 binnen %3</translation>
    </message>
    <message>
        <source>Built-in adapter</source>
        <translation>Interner Adapter</translation>
    </message>
    <message>
        <source>Also runs</source>
        <translation>Kann auch</translation>
    </message>
    <message>
        <source>Chip</source>
        <translation>Chip</translation>
    </message>
    <message>
        <source>Peak, dense bf16</source>
        <translation>Spitze, bf16 dicht</translation>
    </message>
    <message>
        <source>Packet buffer</source>
        <translation>Paketpuffer</translation>
    </message>
    <message>
        <source>Draw while busy</source>
        <translation>Verbrauch bei Last</translation>
    </message>
    <message>
        <source>Kind of cage</source>
        <translation>Steckplatztyp</translation>
    </message>
    <message>
        <source>Cages</source>
        <translation>Steckplätze</translation>
    </message>
    <message>
        <source>Compute cages</source>
        <translation>Compute-Steckplätze</translation>
    </message>
    <message>
        <source>Compute ports</source>
        <translation>Compute-Ports</translation>
    </message>
    <message>
        <source>Compute trays</source>
        <translation>Compute-Trays</translation>
    </message>
    <message>
        <source>Exponentials (softmax)</source>
        <translation>Exp.-Funktionen (Softmax)</translation>
    </message>
    <message>
        <source>Plugs at the far end</source>
        <translation>Stecker der Gegenseite</translation>
    </message>
    <message>
        <source>Form factor</source>
        <translation>Bauform</translation>
    </message>
    <message>
        <source>Peak, dense fp4</source>
        <translation>Spitze, fp4 dicht</translation>
    </message>
    <message>
        <source>Peak, dense fp8</source>
        <translation>Spitze, fp8 dicht</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Speed of a port</source>
        <translation>Rate je Port</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>Memory as shipped</source>
        <translation>Speicher ab Werk</translation>
    </message>
    <message>
        <source>Memory bandwidth</source>
        <translation>Speicherbandbreite</translation>
    </message>
    <message>
        <source>Host bus</source>
        <translation>Host-Bus</translation>
    </message>
    <message>
        <source>Draw while idle</source>
        <translation>Leerlaufverbrauch</translation>
    </message>
    <message>
        <source>Included in the price</source>
        <translation>Im Preis enthalten</translation>
    </message>
    <message>
        <source>Name in commands</source>
        <translation>Name in Befehlen</translation>
    </message>
    <message>
        <source>Lanes</source>
        <translation>Lanes</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>Latenz</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>Lizenz</translation>
    </message>
    <message>
        <source>Linear (1 or 0)</source>
        <translation>Linear (1 oder 0)</translation>
    </message>
    <message>
        <source>Own manager port (1 or 0)</source>
        <translation>Eigener Manager-Port (1/0)</translation>
    </message>
    <message>
        <source>Fibre</source>
        <translation>Glasfaser</translation>
    </message>
    <message>
        <source>Power at the far end</source>
        <translation>Leistung der Gegenseite</translation>
    </message>
    <message>
        <source>Most power</source>
        <translation>Max. Leistung</translation>
    </message>
    <message>
        <source>Power at each end</source>
        <translation>Leistung je Ende</translation>
    </message>
    <message>
        <source>Typical power</source>
        <translation>Typ. Leistung</translation>
    </message>
    <message>
        <source>Power with optics</source>
        <translation>Leistung mit Optik</translation>
    </message>
    <message>
        <source>Rank as the usual switch</source>
        <translation>Rang als Standard-Switch</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Preis</translation>
    </message>
    <message>
        <source>Commercial price</source>
        <translation>Firmenpreis</translation>
    </message>
    <message>
        <source>Price in Europe</source>
        <translation>Preis in Europa</translation>
    </message>
    <message>
        <source>Highest price seen</source>
        <translation>Bekannter Höchstpreis</translation>
    </message>
    <message>
        <source>Lowest price seen</source>
        <translation>Bekannter Tiefstpreis</translation>
    </message>
    <message>
        <source>Price of each further metre</source>
        <translation>Preis je weiteren Meter</translation>
    </message>
    <message>
        <source>Turnkey price</source>
        <translation>Komplettpreis</translation>
    </message>
    <message>
        <source>Protocols</source>
        <translation>Protokolle</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>Reichweite</translation>
    </message>
    <message>
        <source>Scale-up bandwidth</source>
        <translation>Scale-up-Bandbreite</translation>
    </message>
    <message>
        <source>Scale-up to each peer</source>
        <translation>Scale-up je Partner</translation>
    </message>
    <message>
        <source>Scale-up reduces (1 or 0)</source>
        <translation>Scale-up-Reduktion (1/0)</translation>
    </message>
    <message>
        <source>Scale-up reduction, share of its rate</source>
        <translation>Scale-up-Reduktion, Anteil der Rate</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>Twin-port (1 or 0)</source>
        <translation>Twin-Port (1 oder 0)</translation>
    </message>
    <message>
        <source>Usual switch</source>
        <translation>Standard-Switch</translation>
    </message>
    <message>
        <source>Air-cooled hall</source>
        <translation>Luftgekühlte Halle</translation>
    </message>
    <message>
        <source>Least staff</source>
        <translation>Mindestpersonal</translation>
    </message>
    <message>
        <source>Size of a checkpoint</source>
        <translation>Checkpoint-Größe</translation>
    </message>
    <message>
        <source>Pause for a checkpoint</source>
        <translation>Checkpoint-Pause</translation>
    </message>
    <message>
        <source>Discount rate</source>
        <translation>Kalkulationszins</translation>
    </message>
    <message>
        <source>Links that flap</source>
        <translation>Flatternde Links</translation>
    </message>
    <message>
        <source>GPUs that fail</source>
        <translation>GPU-Ausfälle</translation>
    </message>
    <message>
        <source>Hyperscale hall</source>
        <translation>Hyperscale-Halle</translation>
    </message>
    <message>
        <source>Industry average</source>
        <translation>Branchenmittel</translation>
    </message>
    <message>
        <source>Links that fail</source>
        <translation>Link-Ausfälle</translation>
    </message>
    <message>
        <source>Liquid-cooled hall</source>
        <translation>Flüssiggekühlte Halle</translation>
    </message>
    <message>
        <source>Cost with overheads</source>
        <translation>Mit Gemeinkosten</translation>
    </message>
    <message>
        <source>To tune lossless Ethernet</source>
        <translation>Verlustfreies Ethernet abstimmen</translation>
    </message>
    <message>
        <source>For a fabric new to the team</source>
        <translation>Für eine dem Team neue Fabric</translation>
    </message>
    <message>
        <source>NICs that fail</source>
        <translation>NIC-Ausfälle</translation>
    </message>
    <message>
        <source>Optics that fail</source>
        <translation>Optik-Ausfälle</translation>
    </message>
    <message>
        <source>Rent on demand</source>
        <translation>Miete auf Abruf</translation>
    </message>
    <message>
        <source>Highest rent seen</source>
        <translation>Bekannte Höchstmiete</translation>
    </message>
    <message>
        <source>Rent, reserved</source>
        <translation>Miete, reserviert</translation>
    </message>
    <message>
        <source>Salary</source>
        <translation>Gehalt</translation>
    </message>
    <message>
        <source>Servers that fail</source>
        <translation>Server-Ausfälle</translation>
    </message>
    <message>
        <source>Links that turn slow</source>
        <translation>Verlangsamte Links</translation>
    </message>
    <message>
        <source>Software that fails</source>
        <translation>Software-Ausfälle</translation>
    </message>
    <message>
        <source>Putting a spare in</source>
        <translation>Ersatz einsetzen</translation>
    </message>
    <message>
        <source>Switches that fail</source>
        <translation>Switch-Ausfälle</translation>
    </message>
    <message>
        <source>Switches for each person</source>
        <translation>Switches je Person</translation>
    </message>
    <message>
        <source>Ports at %1</source>
        <translation>Ports mit %1</translation>
    </message>
    <message>
        <source>As read</source>
        <translation>Wie gelesen</translation>
    </message>
    <message>
        <source>As read: %1</source>
        <translation>Wie gelesen: %1</translation>
    </message>
    <message>
        <source>Expected a whole number from 1 to %1, found %2.</source>
        <translation>Erwartet: eine ganze Zahl von 1 bis %1, gefunden: %2.</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Spalte %1</translation>
    </message>
    <message>
        <source>Correct Row %1</source>
        <translation>Zeile %1 korrigieren</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>Korrigieren</translation>
    </message>
    <message>
        <source>Count it &amp;as</source>
        <translation>Zählen &amp;als</translation>
    </message>
    <message>
        <source>&amp;Firm or optional</source>
        <translation>&amp;Fest oder optional</translation>
    </message>
    <message>
        <source>&amp;Pieces in a pack</source>
        <translation>&amp;Stück je Packung</translation>
    </message>
    <message>
        <source>&amp;Links or ports each</source>
        <translation>&amp;Links/Ports je Stück</translation>
    </message>
    <message>
        <source>A twin-port module or a splitter serves two links. For a switch, give its ports at the design&apos;s speed.</source>
        <translation>Ein Twin-Port-Modul oder Splitter bedient zwei Links. Geben Sie bei einem Switch die Ports bei der Rate des Entwurfs an.</translation>
    </message>
    <message>
        <source>Correct a quote&apos;s row</source>
        <translation>Angebotszeile korrigieren</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Each column is shown with its heading and one of its values.</source>
        <translation>Jede Spalte erscheint mit Überschrift und einem ihrer Werte.</translation>
    </message>
    <message>
        <source>Correct a quote&apos;s columns</source>
        <translation>Angebotsspalten korrigieren</translation>
    </message>
    <message>
        <source>Quote</source>
        <translation>Angebot</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>&amp;Vendor</source>
        <translation>&amp;Anbieter</translation>
    </message>
    <message>
        <source>For the &amp;design</source>
        <translation>Für &amp;Entwurf</translation>
    </message>
    <message>
        <source>Change quote</source>
        <translation>Angebot ändern</translation>
    </message>
    <message>
        <source>Term and Rates</source>
        <translation>Laufzeit und Kurse</translation>
    </message>
    <message>
        <source>&amp;Months of support</source>
        <translation>&amp;Monate Support</translation>
    </message>
    <message>
        <source>The longest that is offered</source>
        <translation>Längste angebotene Dauer</translation>
    </message>
    <message>
        <source>%1 for one US dollar</source>
        <translation>%1 je US-Dollar</translation>
    </message>
    <message>
        <source>The project&apos;s: %1</source>
        <translation>Laut Projekt: %1</translation>
    </message>
    <message>
        <source>No rate</source>
        <translation>Kein Kurs</translation>
    </message>
    <message>
        <source>Support and licences are brought to this term by the vendor&apos;s own option, or else in proportion. Rates are yours, and stay with the project.</source>
        <translation>Support und Lizenzen werden auf diese Laufzeit umgerechnet: nach der Option des Anbieters, sonst anteilig. Die Kurse legen Sie fest; sie bleiben im Projekt.</translation>
    </message>
    <message>
        <source>Change term and rates</source>
        <translation>Laufzeit und Kurse ändern</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>%1 of %2 bundles are drawn. Select a device to see all of its own.</source>
        <translation>%1 von %2 Bündeln gezeichnet. Wählen Sie ein Gerät, um alle seine zu sehen.</translation>
    </message>
    <message>
        <source>%1 × %2G</source>
        <translation>%1 × %2G</translation>
    </message>
    <message>
        <source>Trays</source>
        <translation>Trays</translation>
    </message>
    <message>
        <source>Leaves</source>
        <translation>Leaves</translation>
    </message>
    <message>
        <source>Spines</source>
        <translation>Spines</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>Cores</translation>
    </message>
    <message>
        <source>%1 %2–%3</source>
        <translation>%1 %2–%3</translation>
    </message>
    <message>
        <source>%1–%2</source>
        <translation>%1–%2</translation>
    </message>
    <message>
        <source>%1 ×</source>
        <translation>%1 ×</translation>
    </message>
    <message>
        <source>%1–%2 ×</source>
        <translation>%1–%2 ×</translation>
    </message>
    <message>
        <source>mixed</source>
        <translation>gemischt</translation>
    </message>
    <message>
        <source>A rack fills with its share of the power</source>
        <translation>Die Füllung zeigt den Stromanteil des Racks</translation>
    </message>
    <message>
        <source>pauses %1</source>
        <translation>Pausen %1</translation>
    </message>
    <message>
        <source>marks %1</source>
        <translation>markiert %1</translation>
    </message>
    <message>
        <source>trims %1</source>
        <translation>gekürzt %1</translation>
    </message>
    <message>
        <source>drops %1</source>
        <translation>verworfen %1</translation>
    </message>
    <message>
        <source>retries %1</source>
        <translation>Retrys %1</translation>
    </message>
    <message>
        <source>no pauses, marks or losses</source>
        <translation>keine Pausen, Marken, Verluste</translation>
    </message>
    <message>
        <source>Done in %1</source>
        <translation>Fertig in %1</translation>
    </message>
    <message>
        <source>Collapsed by %1</source>
        <translation>Kollaps nach %1</translation>
    </message>
    <message>
        <source>Deadlock at %1</source>
        <translation>Deadlock bei %1</translation>
    </message>
    <message>
        <source>queue, up to %1</source>
        <translation>Warteschlange, bis %1</translation>
    </message>
    <message>
        <source>paused, or out of credits</source>
        <translation>pausiert/ohne Credits</translation>
    </message>
    <message>
        <source>ECN mark</source>
        <translation>ECN-Marke</translation>
    </message>
    <message>
        <source>trimmed</source>
        <translation>gekürzt</translation>
    </message>
    <message>
        <source>dropped</source>
        <translation>verworfen</translation>
    </message>
    <message>
        <source>link retry</source>
        <translation>Link-Retry</translation>
    </message>
    <message>
        <source>Load up</source>
        <translation>Last aufwärts</translation>
    </message>
    <message>
        <source>Load down</source>
        <translation>Last abwärts</translation>
    </message>
    <message>
        <source>Worst demand over capacity</source>
        <translation>Max. Bedarf zu Kapazität</translation>
    </message>
    <message>
        <source>A million tokens</source>
        <translation>1&#xa0;Mio. Tokens</translation>
    </message>
    <message>
        <source>Cost over the term</source>
        <translation>Gesamtkosten</translation>
    </message>
    <message>
        <source>Useful compute (MFU)</source>
        <translation>Nutzbare Leistung (MFU)</translation>
    </message>
    <message>
        <source>higher is better</source>
        <translation>höher ist besser</translation>
    </message>
    <message>
        <source>lower is better</source>
        <translation>niedriger ist besser</translation>
    </message>
    <message>
        <source>with failures</source>
        <translation>mit Ausfällen</translation>
    </message>
    <message>
        <source>Time left for work</source>
        <translation>Produktive Zeit</translation>
    </message>
    <message>
        <source>goodput</source>
        <translation>Goodput</translation>
    </message>
    <message>
        <source>First token (p99)</source>
        <translation>Erstes Token (p99)</translation>
    </message>
    <message>
        <source>Per token (p99)</source>
        <translation>Je Token (p99)</translation>
    </message>
    <message>
        <source>within the target</source>
        <translation>im Latenzziel</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Niedrig</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Hoch</translation>
    </message>
    <message>
        <source>Cost of work on %1 against %2</source>
        <translation>Kosten der Arbeit: %1 gegen %2</translation>
    </message>
    <message>
        <source>today: %1</source>
        <translation>heute: %1</translation>
    </message>
    <message>
        <source>Assumption</source>
        <translation>Annahme</translation>
    </message>
    <message>
        <source>Interruptions</source>
        <translation>Unterbrechungen</translation>
    </message>
    <message>
        <source>Slowdown by other jobs</source>
        <translation>Gebremst durch andere Jobs</translation>
    </message>
    <message>
        <source>The lost time costs</source>
        <translation>Verlustzeit kostet</translation>
    </message>
    <message>
        <source>%1 over the term</source>
        <translation>%1 über die Laufzeit</translation>
    </message>
    <message>
        <source>Failure rates come from published records. Repair times, slow links and drifting settings are estimates, with no measurement to check them.</source>
        <translation>Die Ausfallraten stammen aus publizierten Daten. Reparaturzeiten, langsame Links und driftende Einstellungen sind geschätzt, nicht durch Messungen geprüft.</translation>
    </message>
    <message>
        <source>%1 GPUs and %2 of the speed</source>
        <translation>%1 GPUs und %2 des Tempos</translation>
    </message>
    <message>
        <source>%1 of the speed</source>
        <translation>%1 des Tempos</translation>
    </message>
    <message>
        <source>Cluster network report</source>
        <translation>Bericht zum Cluster-Netz</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Zusammenfassung</translation>
    </message>
    <message>
        <source>The options</source>
        <translation>Die Optionen</translation>
    </message>
    <message>
        <source>Where the traffic goes</source>
        <translation>Wohin der Verkehr fließt</translation>
    </message>
    <message>
        <source>The worst moment of a step. Colour shows links that hold traffic back.</source>
        <translation>Der schlimmste Moment eines Schritts. Farbige Links bremsen den Verkehr.</translation>
    </message>
    <message>
        <source>What would change the answer</source>
        <translation>Was das Urteil ändern würde</translation>
    </message>
    <message>
        <source>Risks and suppliers</source>
        <translation>Risiken und Lieferanten</translation>
    </message>
    <message>
        <source>The risks of %1</source>
        <translation>Die Risiken von %1</translation>
    </message>
    <message>
        <source>Beyond the numbers</source>
        <translation>Jenseits der Zahlen</translation>
    </message>
    <message>
        <source>Assumptions</source>
        <translation>Annahmen</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Belege</translation>
    </message>
    <message>
        <source>%1 in detail</source>
        <translation>%1 im Detail</translation>
    </message>
    <message>
        <source>A step of %1</source>
        <translation>Ein Schritt von %1</translation>
    </message>
    <message>
        <source>Parts list</source>
        <translation>Stückliste</translation>
    </message>
    <message>
        <source>The share of the GPUs&apos; peak arithmetic that goes into the model. Higher is better. Even a perfect network leaves it well below 100%.</source>
        <translation>Der Anteil der Spitzenrechenleistung der GPUs, der ins Modell fließt. Höher ist besser. Selbst mit perfektem Netz bleibt er weit unter 100&#xa0;%.</translation>
    </message>
    <message>
        <source>One update of the model. Lower is better.</source>
        <translation>Eine Aktualisierung des Modells. Niedriger ist besser.</translation>
    </message>
    <message>
        <source>Servers and all their networks. The Cost page lists every part.</source>
        <translation>Server und alle ihre Netze. Die Seite „Kosten“ nennt jedes Teil.</translation>
    </message>
    <message>
        <source>99 in 100 packets cross the fabric within this time, one way. Lower is better.</source>
        <translation>99 von 100 Paketen durchqueren die Fabric in dieser Zeit (eine Richtung). Niedriger ist besser.</translation>
    </message>
    <message>
        <source>Half of all packets cross the fabric within this time.</source>
        <translation>Die Hälfte aller Pakete durchquert die Fabric in dieser Zeit.</translation>
    </message>
    <message>
        <source>The part of each step that a perfect fabric would save.</source>
        <translation>Der Teil jedes Schritts, den eine perfekte Fabric einsparen würde.</translation>
    </message>
    <message>
        <source>How fast the whole cluster trains while nothing fails, or serves at most within its latency target.</source>
        <translation>Das Tempo des ganzen Clusters: beim Training ohne Ausfälle, bei Inferenz das höchste im Latenzziel.</translation>
    </message>
    <message>
        <source>The compute fabric, and the storage and management networks.</source>
        <translation>Die Compute-Fabric sowie Speicher- und Managementnetze.</translation>
    </message>
    <message>
        <source>Time left for work (goodput)</source>
        <translation>Produktive Zeit (Goodput)</translation>
    </message>
    <message>
        <source>Failures that stop a job, or a copy of a served model.</source>
        <translation>Ausfälle, die einen Job oder bei Inferenz eine Modellkopie stoppen.</translation>
    </message>
    <message>
        <source>How much longer the worst-placed job&apos;s step takes than it would alone.</source>
        <translation>Wie viel länger ein Schritt des am schlechtesten platzierten Jobs dauert, als wenn er allein liefe.</translation>
    </message>
    <message>
        <source>99 in 100 requests get their first token within this time, at the design&apos;s load.</source>
        <translation>99 von 100 Anfragen erhalten ihr erstes Token in dieser Zeit, bei der Last des Entwurfs.</translation>
    </message>
    <message>
        <source>99 in 100 answers are written at this pace or faster, at the design&apos;s load.</source>
        <translation>99 von 100 Antworten entstehen mindestens in diesem Tempo, bei der Last des Entwurfs.</translation>
    </message>
    <message>
        <source>Requests a second, at most</source>
        <translation>Anfragen/s, höchstens</translation>
    </message>
    <message>
        <source>The highest load at which the latency target holds.</source>
        <translation>Die höchste Last, bei der das Latenzziel hält.</translation>
    </message>
    <message>
        <source>A million tokens, at the target</source>
        <translation>1&#xa0;Mio. Tokens, im Latenzziel</translation>
    </message>
    <message>
        <source>The cost of ownership over the tokens that it writes at the highest load within the latency target.</source>
        <translation>Die Gesamtkosten, geteilt durch die Tokens, die bei höchster Last im Latenzziel entstehen.</translation>
    </message>
    <message>
        <source>Not met</source>
        <translation>Verfehlt</translation>
    </message>
    <message>
        <source>incomplete</source>
        <translation>unvollständig</translation>
    </message>
    <message>
        <source>same</source>
        <translation>gleich</translation>
    </message>
    <message>
        <source>▲ %1</source>
        <translation>▲ %1</translation>
    </message>
    <message>
        <source>▼ %1</source>
        <translation>▼ %1</translation>
    </message>
    <message>
        <source>%1 a million</source>
        <translation>%1 je&#xa0;Mio.</translation>
    </message>
    <message>
        <source>%1 a billion</source>
        <translation>%1 je&#xa0;Mrd.</translation>
    </message>
    <message>
        <source>(%1 to %2)</source>
        <translation>(%1 bis %2)</translation>
    </message>
    <message>
        <source>%1 requests/s</source>
        <translation>%1 Anfragen/s</translation>
    </message>
    <message>
        <source>Approve %1 to buy %2: %3.</source>
        <translation>Genehmigen Sie %1 für den Kauf von %2: %3.</translation>
    </message>
    <message>
        <source>Approve up to %1 to buy one of %2.</source>
        <translation>Genehmigen Sie bis zu %1 für den Kauf eines der Entwürfe %2.</translation>
    </message>
    <message>
        <source>Approve %1 to buy %2 together.</source>
        <translation>Genehmigen Sie %1 für den gemeinsamen Kauf von %2.</translation>
    </message>
    <message>
        <source>The decision is needed by %1.</source>
        <translation>Die Entscheidung ist bis %1 nötig.</translation>
    </message>
    <message>
        <source>%1 is the only design that was weighed, so nothing shows that it is the best buy.</source>
        <translation>Nur %1 wurde bewertet; nichts belegt daher, dass es der beste Kauf ist.</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Tokens</translation>
    </message>
    <message>
        <source>Time, or capacity</source>
        <translation>Dauer/Kapazität</translation>
    </message>
    <message>
        <source>Capacity</source>
        <translation>Kapazität</translation>
    </message>
    <message numerus="yes">
        <source>%Ln year(s)</source>
        <translation>
            <numerusform>%Ln Jahr</numerusform>
            <numerusform>%Ln Jahre</numerusform>
        </translation>
    </message>
    <message>
        <source>Risk</source>
        <translation>Risiko</translation>
    </message>
    <message>
        <source>What to do</source>
        <translation>Maßnahme</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>Zuständig</translation>
    </message>
    <message>
        <source>Internal: not for vendors</source>
        <translation>Intern: nicht für Anbieter</translation>
    </message>
    <message>
        <source>%1, for %2</source>
        <translation>%1, für %2</translation>
    </message>
    <message>
        <source>Decision memo</source>
        <translation>Entscheidungsvorlage</translation>
    </message>
    <message>
        <source>Recommendation</source>
        <translation>Empfehlung</translation>
    </message>
    <message>
        <source>Risks</source>
        <translation>Risiken</translation>
    </message>
    <message>
        <source>Prices and payment</source>
        <translation>Preise und Zahlung</translation>
    </message>
    <message>
        <source>Storage, racks, installation and tax come on top.</source>
        <translation>Speicher, Racks, Installation und Steuern kommen hinzu.</translation>
    </message>
    <message>
        <source>Demand over capacity</source>
        <translation>Andrang</translation>
    </message>
    <message>
        <source>calm</source>
        <translation>ruhig</translation>
    </message>
    <message>
        <source>more</source>
        <translation>mehr</translation>
    </message>
    <message>
        <source>to %1×</source>
        <translation>bis %1×</translation>
    </message>
    <message>
        <source>%1, at %2</source>
        <translation>%1, bei %2</translation>
    </message>
    <message>
        <source>Nothing crosses its fabric in this phase</source>
        <translation>In dieser Phase ruht die Fabric</translation>
    </message>
    <message>
        <source>Done in %1; GPUs waited %2</source>
        <translation>Fertig in %1; GPUs warteten %2</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Phase</translation>
    </message>
    <message>
        <source>Time, s</source>
        <translation>Zeit, s</translation>
    </message>
    <message>
        <source>GPUs wait, s</source>
        <translation>GPUs warten, s</translation>
    </message>
    <message>
        <source>Published measurements</source>
        <translation>Publizierte Messungen</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>Fälle</translation>
    </message>
    <message>
        <source>Median error</source>
        <translation>Medianfehler</translation>
    </message>
    <message>
        <source>9 in 10 within</source>
        <translation>9 von 10 bis</translation>
    </message>
    <message>
        <source>Subtotal</source>
        <translation>Zwischensumme</translation>
    </message>
    <message>
        <source>That is %1 for each busy GPU-hour, with no discounting and no resale.</source>
        <translation>Das sind %1 je aktive GPU-Stunde, ohne Abzinsung und Wiederverkauf.</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Einstellung</translation>
    </message>
    <message>
        <source>Where others differ</source>
        <translation>Wo andere abweichen</translation>
    </message>
    <message>
        <source>Left to the planner</source>
        <translation>Dem Planer überlassen</translation>
    </message>
    <message>
        <source>The planner&apos;s model is checked against published serving runs, none of which it was fitted on.</source>
        <translation>Das Modell des Planers ist an publizierten Inferenzläufen geprüft; an keinen davon wurde es angepasst.</translation>
    </message>
    <message>
        <source>The planner&apos;s model is checked against published measurements. Each case below is predicted by a fit that never saw its source.</source>
        <translation>Das Modell des Planers ist an publizierten Messungen geprüft. Jeder Fall unten wird mit einer Anpassung vorhergesagt, die seine Quelle nicht kannte.</translation>
    </message>
    <message>
        <source>A step on %1 takes %2.</source>
        <translation>Ein Schritt auf %1 dauert %2.</translation>
    </message>
    <message>
        <source>%1 / %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>in many copies of the model</source>
        <translation>in vielen Modellkopien</translation>
    </message>
    <message>
        <source>shared by %1 jobs</source>
        <translation>von %1 Jobs geteilt</translation>
    </message>
    <message>
        <source>Buy %1 GPUs with %2 for %3. Over the term they cost %4.</source>
        <translation>Kaufen Sie %1 GPUs mit %2 für %3. Über die Laufzeit kosten sie %4.</translation>
    </message>
    <message>
        <source>The need</source>
        <translation>Der Bedarf</translation>
    </message>
    <message>
        <source>Token, p99</source>
        <translation>Token, p99</translation>
    </message>
    <message>
        <source>Token, %1</source>
        <translation>Token, %1</translation>
    </message>
    <message>
        <source>On how many GPUs</source>
        <translation>Auf wie vielen GPUs</translation>
    </message>
    <message>
        <source>For how long</source>
        <translation>Wie lange</translation>
    </message>
    <message>
        <source>busy %1 of the time</source>
        <translation>zu %1 ausgelastet</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>Budget</translation>
    </message>
    <message>
        <source>for the purchase</source>
        <translation>für den Kauf</translation>
    </message>
    <message>
        <source>First token within</source>
        <translation>Erstes Token binnen</translation>
    </message>
    <message>
        <source>then one every %1 (p99)</source>
        <translation>dann eines alle %1 (p99)</translation>
    </message>
    <message>
        <source>Deadline</source>
        <translation>Frist</translation>
    </message>
    <message>
        <source>for one run</source>
        <translation>für einen Lauf</translation>
    </message>
    <message>
        <source>None applies.</source>
        <translation>Keine trifft zu.</translation>
    </message>
    <message>
        <source>Oversubscription, Leaf, Spine</source>
        <translation>Überbuchung, Leaf, Spine</translation>
    </message>
    <message>
        <source>The trade-offs</source>
        <translation>Die Abwägung</translation>
    </message>
    <message>
        <source>Time to first token, p99</source>
        <translation>Zeit bis zum ersten Token, p99</translation>
    </message>
    <message>
        <source>MFU, p99</source>
        <translation>MFU, p99</translation>
    </message>
    <message>
        <source>PFC, NIC</source>
        <translation>PFC, NIC</translation>
    </message>
    <message>
        <source>The recommendation</source>
        <translation>Die Empfehlung</translation>
    </message>
    <message>
        <source>What we serve</source>
        <translation>Was wir bereitstellen</translation>
    </message>
    <message>
        <source>to %1 requests a second</source>
        <translation>für %1 Anfragen pro Sekunde</translation>
    </message>
    <message>
        <source>What we train</source>
        <translation>Was wir trainieren</translation>
    </message>
    <message>
        <source>on %1 tokens</source>
        <translation>mit %1 Tokens</translation>
    </message>
    <message>
        <source>Option %1</source>
        <translation>Option %1</translation>
    </message>
    <message>
        <source>Choosing a cluster network</source>
        <translation>Wahl eines Cluster-Netzes</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>Wie das &amp;System</translation>
    </message>
    <message>
        <source>&amp;English</source>
        <translation>&amp;English</translation>
    </message>
    <message>
        <source>&amp;Deutsch (model-translated)</source>
        <translation>&amp;Deutsch (von einem Sprachmodell übersetzt)</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>The language changes when Fabric Planner is next started.</source>
        <translation>Die Sprache wechselt beim nächsten Start von Fabric Planner.</translation>
    </message>
    <message>
        <source>Save Picture</source>
        <translation>Bild speichern</translation>
    </message>
    <message>
        <source>SVG pictures (*.svg)</source>
        <translation>SVG-Bilder (*.svg)</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>PNG-Bilder (*.png)</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>Es wurde nichts gespeichert.</translation>
    </message>
    <message>
        <source>Copy as Pi&amp;cture</source>
        <translation>Als &amp;Bild kopieren</translation>
    </message>
    <message>
        <source>Copy as &amp;Numbers</source>
        <translation>Als &amp;Zahlen kopieren</translation>
    </message>
    <message>
        <source>Sa&amp;ve as SVG or PNG…</source>
        <translation>Als S&amp;VG oder PNG speichern…</translation>
    </message>
    <message>
        <source>Give the logs to judge, or a --project that holds some.</source>
        <translation>Geben Sie die zu beurteilenden Logs an oder mit --project ein Projekt, das Logs enthält.</translation>
    </message>
    <message>
        <source>--test and --keep are about the logs that are given, and none is.</source>
        <translation>--test und --keep beziehen sich auf die angegebenen Logs, es ist aber keines angegeben.</translation>
    </message>
    <message>
        <source>A record needs the design that was bought. Give --project, or options such as --gpus.</source>
        <translation>Ein Abnahmeprotokoll braucht den gekauften Entwurf. Geben Sie --project oder Optionen wie --gpus an.</translation>
    </message>
    <message>
        <source>--keep files the logs under the saved design, which --%1 would change.</source>
        <translation>--keep legt die Logs beim gespeicherten Entwurf ab, den --%1 aber ändern würde.</translation>
    </message>
    <message>
        <source>--test: this design&apos;s plan has no test %1.</source>
        <translation>--test: Der Testplan dieses Entwurfs hat keinen Test %1.</translation>
    </message>
    <message>
        <source>--test: no run in the logs can be of test %1.</source>
        <translation>--test: Kein Lauf in den Logs kann zu Test %1 gehören.</translation>
    </message>
    <message>
        <source>The project has no logs for %1, but some for %2. Choose it with --design.</source>
        <translation>Das Projekt hat keine Logs für %1, aber für %2. Wählen Sie den Entwurf mit --design.</translation>
    </message>
    <message>
        <source>These are the worst %1 of %2 runs. --json lists them all.</source>
        <translation>Dies sind die schlechtesten %1 von %2 Läufen. --json listet alle auf.</translation>
    </message>
    <message>
        <source>Suspects for test %1</source>
        <translation>Mögliche Ursachen bei Test %1</translation>
    </message>
    <message>
        <source>Simulated as</source>
        <translation>Simuliert als</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Passung</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Test %1. %2</source>
        <translation>Test %1: %2</translation>
    </message>
    <message>
        <source>Verdict: %1. Give the design to judge against, with --project or options such as --gpus.</source>
        <translation>Urteil: %1. Geben Sie mit --project oder Optionen wie --gpus den Entwurf an, der als Maßstab dient.</translation>
    </message>
    <message>
        <source>Verdict: %1. %2.</source>
        <translation>Urteil: %1. %2.</translation>
    </message>
    <message>
        <source>Verdict on these logs: %1. Acceptance needs every test of the plan.</source>
        <translation>Urteil zu diesen Logs: %1. Die Abnahme erfordert alle Tests des Plans.</translation>
    </message>
    <message>
        <source>Start from a saved design.</source>
        <translation>Von einem gespeicherten Entwurf ausgehen.</translation>
    </message>
    <message>
        <source>Which one; the first if left out.</source>
        <translation>Welcher Entwurf; ohne Angabe der erste.</translation>
    </message>
    <message>
        <source>Use the generator in place of its drawing.</source>
        <translation>Den Generator statt der Zeichnung verwenden.</translation>
    </message>
    <message>
        <source>Start from a published design: %1.</source>
        <translation>Von einem veröffentlichten Entwurf ausgehen: %1.</translation>
    </message>
    <message>
        <source>For tables and files. JSON stays in US dollars.</source>
        <translation>Für Tabellen und Dateien. JSON bleibt in US-Dollar.</translation>
    </message>
    <message>
        <source>How much of it one US dollar buys.</source>
        <translation>Wie viel ein US-Dollar in dieser Währung wert ist.</translation>
    </message>
    <message>
        <source>Add the design to a project.</source>
        <translation>Den Entwurf einem Projekt hinzufügen.</translation>
    </message>
    <message>
        <source>Its name there.</source>
        <translation>Sein Name im Projekt.</translation>
    </message>
    <message>
        <source>Replace a design of that name.</source>
        <translation>Einen gleichnamigen Entwurf ersetzen.</translation>
    </message>
    <message>
        <source>The project whose designs are compared.</source>
        <translation>Das Projekt, dessen Entwürfe verglichen werden.</translation>
    </message>
    <message>
        <source>The design that the others are set against.</source>
        <translation>Der Entwurf, an dem die anderen gemessen werden.</translation>
    </message>
    <message>
        <source>Leave prices, names and the verdict out of the deck.</source>
        <translation>Preise, Namen und Urteil auf den Folien weglassen.</translation>
    </message>
    <message>
        <source>Add a snapshot of this name to the project.</source>
        <translation>Dem Projekt eine Momentaufnahme dieses Namens hinzufügen.</translation>
    </message>
    <message>
        <source>Show a snapshot, with its recalculation beside it.</source>
        <translation>Eine Momentaufnahme zeigen, daneben ihre Neuberechnung.</translation>
    </message>
    <message>
        <source>The most that the purchase may cost.</source>
        <translation>Was der Kauf höchstens kosten darf.</translation>
    </message>
    <message>
        <source>The most that the equipment may need.</source>
        <translation>Was die Geräte höchstens aufnehmen dürfen.</translation>
    </message>
    <message>
        <source>The longest that the run may take.</source>
        <translation>Wie lange der Lauf höchstens dauern darf.</translation>
    </message>
    <message>
        <source>On 16 GPUs with the design&apos;s fabric, in place of its own network.</source>
        <translation>Auf 16 GPUs mit der Fabric des Entwurfs statt in seinem eigenen Netz.</translation>
    </message>
    <message>
        <source>The PDF, DOCX or Markdown file to write.</source>
        <translation>Die zu schreibende PDF-, DOCX- oder Markdown-Datei.</translation>
    </message>
    <message>
        <source>Also write the blank XLSX sheet for the reply.</source>
        <translation>Auch das leere XLSX-Blatt für die Antwort schreiben.</translation>
    </message>
    <message>
        <source>Those who rent get a shorter form.</source>
        <translation>Für die Miete gibt es eine kürzere Fassung.</translation>
    </message>
    <message>
        <source>Whether the fabric is named, or only its behaviour.</source>
        <translation>Ob die Fabric genannt wird oder nur ihr Verhalten.</translation>
    </message>
    <message>
        <source>Whether the servers are bought too.</source>
        <translation>Ob auch die Server gekauft werden.</translation>
    </message>
    <message>
        <source>The one that must know the topology.</source>
        <translation>Der Scheduler, der die Topologie kennen muss.</translation>
    </message>
    <message>
        <source>The tender&apos;s reference.</source>
        <translation>Die Referenz der Ausschreibung.</translation>
    </message>
    <message>
        <source>The brief&apos;s revision.</source>
        <translation>Die Revision des Lastenhefts.</translation>
    </message>
    <message>
        <source>The last day for questions.</source>
        <translation>Der letzte Tag für Fragen.</translation>
    </message>
    <message>
        <source>The last day for offers.</source>
        <translation>Der letzte Tag für Angebote.</translation>
    </message>
    <message>
        <source>The delivery date that vendors are told.</source>
        <translation>Der Liefertermin, der den Anbietern genannt wird.</translation>
    </message>
    <message>
        <source>Sections, by name or number.</source>
        <translation>Abschnitte, mit Name oder Nummer.</translation>
    </message>
    <message>
        <source>A line of your own. After “Must:” or “Should:” it is numbered.</source>
        <translation>Eine eigene Zeile. Beginnt sie mit „Muss:“ oder „Soll:“, wird sie nummeriert.</translation>
    </message>
    <message>
        <source>When the decision is needed.</source>
        <translation>Bis wann die Entscheidung nötig ist.</translation>
    </message>
    <message>
        <source>Words of your own, after the recommendation.</source>
        <translation>Eigener Text nach der Empfehlung.</translation>
    </message>
    <message>
        <source>Keep the files in the project.</source>
        <translation>Die Dateien im Projekt ablegen.</translation>
    </message>
    <message>
        <source>Also write the levelled quotes as XLSX or CSV.</source>
        <translation>Die angeglichenen Angebote auch als XLSX oder CSV schreiben.</translation>
    </message>
    <message>
        <source>Write each vendor&apos;s questions into this folder.</source>
        <translation>Die Fragen an jeden Anbieter in diesen Ordner schreiben.</translation>
    </message>
    <message>
        <source>Also write the acceptance record as PDF, DOCX or Markdown.</source>
        <translation>Auch das Abnahmeprotokoll als PDF, DOCX oder Markdown schreiben.</translation>
    </message>
    <message>
        <source>The test that the logs belong to, where they cannot show it.</source>
        <translation>Der Test, zu dem die Logs gehören, falls das nicht aus ihnen hervorgeht.</translation>
    </message>
    <message>
        <source>Print one JSON object.</source>
        <translation>Ein einzelnes JSON-Objekt ausgeben.</translation>
    </message>
    <message>
        <source>Of messages and documents: en or de.</source>
        <translation>Der Meldungen und Dokumente: en oder de.</translation>
    </message>
    <message>
        <source>The flow engine if left out.</source>
        <translation>Ohne Angabe das Flussmodell.</translation>
    </message>
    <message>
        <source>Simulate a training step: time, MFU, latency and price.</source>
        <translation>Einen Trainingsschritt simulieren: Zeit, MFU, Latenz und Preis.</translation>
    </message>
    <message>
        <source>Simulate inference: latency under load, and the cost of a token.</source>
        <translation>Inferenz simulieren: Latenz unter Last und Kosten je Token.</translation>
    </message>
    <message>
        <source>List what the loss of each kind of component takes.</source>
        <translation>Für jede Art von Komponente die Folgen ihres Ausfalls auflisten.</translation>
    </message>
    <message>
        <source>Simulate a noisy neighbour, and a stream of arriving jobs.</source>
        <translation>Einen störenden Nachbarn und laufend eintreffende Jobs simulieren.</translation>
    </message>
    <message>
        <source>Add up the designs that are bought together.</source>
        <translation>Die Entwürfe summieren, die zusammen gekauft werden.</translation>
    </message>
    <message>
        <source>The project that holds them.</source>
        <translation>Das Projekt, das sie enthält.</translation>
    </message>
    <message>
        <source>List, check and price the parts.</source>
        <translation>Die Teile auflisten, prüfen und bepreisen.</translation>
    </message>
    <message>
        <source>Also write them as XLSX or CSV.</source>
        <translation>Sie auch als XLSX oder CSV schreiben.</translation>
    </message>
    <message>
        <source>Write the port-to-port cable schedule.</source>
        <translation>Die Kabelliste von Port zu Port schreiben.</translation>
    </message>
    <message>
        <source>The XLSX or CSV file to write.</source>
        <translation>Die zu schreibende XLSX- oder CSV-Datei.</translation>
    </message>
    <message>
        <source>Write the topology.</source>
        <translation>Die Topologie schreiben.</translation>
    </message>
    <message>
        <source>A .conf (Slurm), .dot, .svg or .png file.</source>
        <translation>Eine Datei mit der Endung .conf (Slurm), .dot, .svg oder .png.</translation>
    </message>
    <message>
        <source>Read an existing fabric.</source>
        <translation>Eine vorhandene Fabric einlesen.</translation>
    </message>
    <message>
        <source>What the file does not say</source>
        <translation>Was nicht in der Datei steht</translation>
    </message>
    <message>
        <source>Predict each row of a table of measurements, and compare.</source>
        <translation>Jede Zeile einer Messtabelle vorhersagen und vergleichen.</translation>
    </message>
    <message>
        <source>A CSV or XLSX file of training runs, collectives, cluster designs or traffic cases.</source>
        <translation>Eine CSV- oder XLSX-Datei mit Trainingsläufen, Kollektiven, Cluster-Entwürfen oder Verkehrsfällen.</translation>
    </message>
    <message>
        <source>Time one collective over all GPUs.</source>
        <translation>Die Dauer eines Kollektivs über alle GPUs ermitteln.</translation>
    </message>
    <message>
        <source>The size, as nccl-tests has it. Left out, every size.</source>
        <translation>Die Größe wie in nccl-tests. Ohne Angabe alle Größen.</translation>
    </message>
    <message>
        <source>Time the transfers of a traffic matrix.</source>
        <translation>Die Dauer der Übertragungen einer Verkehrsmatrix ermitteln.</translation>
    </message>
    <message>
        <source>A CSV file: src, dst, bytes, start_us.</source>
        <translation>Eine CSV-Datei: src, dst, bytes, start_us.</translation>
    </message>
    <message>
        <source>On every link, for the packet engine.</source>
        <translation>Auf jedem Link, für das Paketmodell.</translation>
    </message>
    <message>
        <source>Play a ready scene on the packet engine.</source>
        <translation>Eine fertige Szene im Paketmodell abspielen.</translation>
    </message>
    <message>
        <source>Compare a project&apos;s designs, and give a verdict.</source>
        <translation>Die Entwürfe eines Projekts vergleichen und ein Urteil abgeben.</translation>
    </message>
    <message>
        <source>Search for the best designs. Options that are given are held.</source>
        <translation>Die besten Entwürfe suchen. Angegebene Optionen bleiben fest.</translation>
    </message>
    <message>
        <source>Write the cluster brief for vendors.</source>
        <translation>Das Cluster-Lastenheft für Anbieter schreiben.</translation>
    </message>
    <message>
        <source>Write the decision memo, on one page.</source>
        <translation>Die Entscheidungsvorlage auf einer Seite schreiben.</translation>
    </message>
    <message>
        <source>Write the full report behind the memo.</source>
        <translation>Den vollständigen Bericht zur Vorlage schreiben.</translation>
    </message>
    <message>
        <source>Check vendors&apos; quotes against the design, and level them.</source>
        <translation>Angebote gegen den Entwurf prüfen und angleichen.</translation>
    </message>
    <message>
        <source>List the acceptance tests, with commands and thresholds.</source>
        <translation>Die Abnahmetests mit Befehlen und Grenzwerten auflisten.</translation>
    </message>
    <message>
        <source>Also write them as PDF, DOCX or Markdown.</source>
        <translation>Sie auch als PDF, DOCX oder Markdown schreiben.</translation>
    </message>
    <message>
        <source>Judge the logs of acceptance tests.</source>
        <translation>Die Logs von Abnahmetests beurteilen.</translation>
    </message>
    <message>
        <source>%1 is neither a command nor a project file. The commands are %2.</source>
        <translation>%1 ist weder ein Befehl noch eine Projektdatei. Die Befehle sind %2.</translation>
    </message>
    <message>
        <source>Plans the network of a GPU cluster. With no command, or with a project file, it opens its window.</source>
        <translation>Plant das Netz eines GPU-Clusters. Ohne Befehl oder mit einer Projektdatei öffnet sich das Fenster.</translation>
    </message>
    <message>
        <source>%1. See --help.</source>
        <translation>%1. Siehe --help.</translation>
    </message>
    <message>
        <source>First token</source>
        <translation>Erstes Token</translation>
    </message>
    <message>
        <source>Per token</source>
        <translation>Je Token</translation>
    </message>
    <message>
        <source>Against the first</source>
        <translation>Gegenüber dem ersten</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>Vorsprung</translation>
    </message>
    <message>
        <source>%1 (%2) to %3 (%4)</source>
        <translation>%1 (%2) bis %3 (%4)</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>%1: %2. %3</source>
        <translation>%1: %2. %3</translation>
    </message>
    <message>
        <source>As approved on %1</source>
        <translation>Wie am %1 genehmigt</translation>
    </message>
    <message>
        <source>Recalculated</source>
        <translation>Neu berechnet</translation>
    </message>
    <message>
        <source>--snapshot: the project has none named %1. It has %2.</source>
        <translation>--snapshot: Das Projekt hat keine Momentaufnahme namens %1. Vorhanden: %2.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>A deck or a snapshot compares at most %1 designs. Choose them on the window&apos;s Compare page.</source>
        <translation>Folien und Momentaufnahmen vergleichen höchstens %1 Entwürfe. Wählen Sie diese im Fenster auf der Seite „Vergleichen“.</translation>
    </message>
    <message>
        <source>text: expected SECTION=TEXT, found %1.</source>
        <translation>text: Erwartet wird SECTION=TEXT, nicht %1.</translation>
    </message>
    <message>
        <source>--price-sheet: expected a file name that ends in .xlsx, found %1.</source>
        <translation>--price-sheet: Erwartet wird ein Dateiname mit der Endung .xlsx, nicht %1.</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>Job</translation>
    </message>
    <message>
        <source>Step alone</source>
        <translation>Schritt allein</translation>
    </message>
    <message>
        <source>Slowdown</source>
        <translation>Gebremst</translation>
    </message>
    <message>
        <source>Cost of the lost time</source>
        <translation>Kosten der verlorenen Zeit</translation>
    </message>
    <message>
        <source>%1 over the term, %2 of it from the network</source>
        <translation>%1 über die Laufzeit, davon %2 durch das Netz</translation>
    </message>
    <message>
        <source>%1, %2 of them from the network</source>
        <translation>%1, davon %2 durch das Netz</translation>
    </message>
    <message>
        <source>Tokens/s</source>
        <translation>Tokens/s</translation>
    </message>
    <message>
        <source>Designs simulated: %1. Each of these is faster than all that cost less.</source>
        <translation>Simulierte Entwürfe: %1. Jeder der hier gezeigten ist schneller als alle günstigeren.</translation>
    </message>
    <message>
        <source>Of which the networks</source>
        <translation>Davon Netze</translation>
    </message>
    <message>
        <source>Of which the compute fabric</source>
        <translation>Davon Compute-Fabric</translation>
    </message>
    <message numerus="yes">
        <source>Over %Ln year(s)</source>
        <translation>
            <numerusform>Über %Ln Jahr</numerusform>
            <numerusform>Über %Ln Jahre</numerusform>
        </translation>
    </message>
    <message>
        <source>Renting the busy hours</source>
        <translation>Miete der genutzten Stunden</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>Longest path</source>
        <translation>Längster Pfad</translation>
    </message>
    <message>
        <source>--fabric: an imported fabric cannot be none.</source>
        <translation>--fabric: Eine importierte Fabric kann nicht none sein.</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Hosts</source>
        <translation>Hosts</translation>
    </message>
    <message>
        <source>Taken as</source>
        <translation>Gilt als</translation>
    </message>
    <message>
        <source>%1 × %2 on %3, %4</source>
        <translation>%1 × %2 an %3, %4</translation>
    </message>
    <message>
        <source>There is no display to open the window on. See --help for the commands that need none.</source>
        <translation>Es gibt kein Display, auf dem sich das Fenster öffnen ließe. --help nennt die Befehle, die keines brauchen.</translation>
    </message>
    <message>
        <source>--bytes: expected a size from 1 to 1024G, such as 1048576 or 16G, found %1.</source>
        <translation>--bytes: Erwartet wird eine Größe von 1 bis 1024G, etwa 1048576 oder 16G, nicht %1.</translation>
    </message>
    <message>
        <source>--bit-error-rate: expected a number from 0 to 1e-6, found %1.</source>
        <translation>--bit-error-rate: Erwartet wird eine Zahl von 0 bis 1e-6, nicht %1.</translation>
    </message>
    <message>
        <source>--bit-error-rate needs --engine packet.</source>
        <translation>--bit-error-rate erfordert --engine packet.</translation>
    </message>
    <message>
        <source>Only %1 of the %2 GPUs reach each other, and take part.</source>
        <translation>Nur %1 der %2 GPUs erreichen einander und nehmen teil.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Algorithm</source>
        <translation>Algorithmus</translation>
    </message>
    <message>
        <source>No server of the drawing has a link, so there is no fabric for the traffic to cross.</source>
        <translation>Kein Server der Zeichnung hat einen Link. Es gibt also keine Fabric für den Verkehr.</translation>
    </message>
    <message>
        <source>The design has no fabric for the traffic to cross. Choose one.</source>
        <translation>Der Entwurf hat keine Fabric für den Verkehr. Wählen Sie eine.</translation>
    </message>
    <message>
        <source>If this is lost</source>
        <translation>Bei Ausfall von</translation>
    </message>
    <message>
        <source>GPUs that lose a link</source>
        <translation>GPUs mit Linkverlust</translation>
    </message>
    <message>
        <source>GPUs cut off</source>
        <translation>GPUs getrennt</translation>
    </message>
    <message>
        <source>Speed lost</source>
        <translation>Tempoverlust</translation>
    </message>
    <message>
        <source>The job</source>
        <translation>Der Job</translation>
    </message>
    <message>
        <source>These GPUs have no fabric that could fail.</source>
        <translation>Diese GPUs haben keine Fabric, die ausfallen könnte.</translation>
    </message>
    <message>
        <source>Of components that are wired alike, the loss of one is simulated. No measurement checks it.</source>
        <translation>Bei gleich verkabelten Komponenten wird der Ausfall einer einzigen simuliert. Keine Messung überprüft das.</translation>
    </message>
    <message>
        <source>Only training jobs share a cluster. Add --purpose training.</source>
        <translation>Nur Trainingsjobs teilen sich einen Cluster. Ergänzen Sie --purpose training.</translation>
    </message>
    <message>
        <source>Beside a noisy neighbour</source>
        <translation>Neben lautem Nachbarn</translation>
    </message>
    <message>
        <source>What stops its senders</source>
        <translation>Was seine Sender bremst</translation>
    </message>
    <message>
        <source>Both are modelled, with no measurement to check against.</source>
        <translation>Beides ist modelliert, ohne Messung zum Abgleich.</translation>
    </message>
    <message>
        <source>Drops</source>
        <translation>Verworfen</translation>
    </message>
    <message>
        <source>Pauses</source>
        <translation>Pausen</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Markiert</translation>
    </message>
    <message>
        <source>Trims</source>
        <translation>Gekürzt</translation>
    </message>
    <message>
        <source>Link retries</source>
        <translation>Link-Retrys</translation>
    </message>
    <message>
        <source>Packet latency, p99</source>
        <translation>Paketlatenz, p99</translation>
    </message>
    <message>
        <source>Printed total</source>
        <translation>Genannte Summe</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Betrag</translation>
    </message>
    <message>
        <source>--questions: the folder %1 does not exist.</source>
        <translation>--questions: Der Ordner %1 existiert nicht.</translation>
    </message>
    <message>
        <source>No design was given, so the quantities were checked against the default one.</source>
        <translation>Es war kein Entwurf angegeben. Die Mengen wurden daher gegen den Standardentwurf geprüft.</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>%1 wurde geschrieben.</translation>
    </message>
    <message>
        <source>--currency: give --rate too, the %1 that one US dollar buys.</source>
        <translation>--currency: Geben Sie auch --rate an, den Wert eines US-Dollars in %1.</translation>
    </message>
    <message>
        <source>--faults: only a switch has settings, and the fabric has none named %1.</source>
        <translation>--faults: Nur Switches haben Einstellungen, und die Fabric hat keinen namens %1.</translation>
    </message>
    <message>
        <source>--faults: the fabric has no %1.</source>
        <translation>--faults: %1 gibt es in der Fabric nicht.</translation>
    </message>
    <message>
        <source>--date: %1 is not a date such as 2027-01-31.</source>
        <translation>--date: %1 ist kein Datum wie 2027-01-31.</translation>
    </message>
    <message>
        <source>--paper: %1 is neither a4 nor letter.</source>
        <translation>--paper: %1 ist weder a4 noch letter.</translation>
    </message>
    <message>
        <source>%1 has no design named %2. It has %3.</source>
        <translation>%1 hat keinen Entwurf namens %2. Vorhanden: %3.</translation>
    </message>
    <message>
        <source>--%1: %2 is a drawing, which this option would replace with a generated fabric. Add --regenerate to allow that.</source>
        <translation>--%1: %2 ist eine Zeichnung, die diese Option durch eine generierte Fabric ersetzen würde. Erlauben Sie das mit --regenerate.</translation>
    </message>
    <message>
        <source>--engine: expected one of flow, packet, found %1.</source>
        <translation>--engine: Erwartet wird flow oder packet, nicht %1.</translation>
    </message>
    <message>
        <source>%1 already has another design named %2. Choose a new --name, or add --replace.</source>
        <translation>%1 hat schon einen anderen Entwurf namens %2. Wählen Sie mit --name einen neuen Namen oder ergänzen Sie --replace.</translation>
    </message>
    <message>
        <source>scene: expected one of %1, found %2.</source>
        <translation>scene: Möglich sind %1, nicht aber %2.</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Wer</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Slowest</source>
        <translation>Langsamste</translation>
    </message>
    <message>
        <source>Of line rate</source>
        <translation>Anteil Leitungsrate</translation>
    </message>
    <message>
        <source>%1, p99 %2</source>
        <translation>%1, p99 %2</translation>
    </message>
    <message>
        <source>A million tokens, at this load</source>
        <translation>Eine Million Tokens bei dieser Last</translation>
    </message>
    <message>
        <source>not reached</source>
        <translation>nicht erreicht</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>Ablauf</translation>
    </message>
    <message>
        <source>Memory per GPU</source>
        <translation>Speicher je GPU</translation>
    </message>
    <message>
        <source>GPU utilization, waiting included</source>
        <translation>GPU-Auslastung samt Wartezeit</translation>
    </message>
    <message>
        <source>Step time</source>
        <translation>Schrittzeit</translation>
    </message>
    <message>
        <source>Packet latency, p50</source>
        <translation>Paketlatenz, p50</translation>
    </message>
    <message>
        <source>Time for %1 tokens, with failures</source>
        <translation>Zeit für %1 Tokens, mit Ausfällen</translation>
    </message>
    <message>
        <source>Cost of that run</source>
        <translation>Kosten dieses Laufs</translation>
    </message>
    <message>
        <source>%1, or %2 over the term</source>
        <translation>%1, oder %2 über die Laufzeit</translation>
    </message>
    <message>
        <source>--purpose: serve runs only serving. Use simulate for training.</source>
        <translation>--purpose: serve simuliert nur Inferenz. Verwenden Sie simulate für Training.</translation>
    </message>
    <message>
        <source>For %1.</source>
        <translation>Für %1.</translation>
    </message>
    <message>
        <source>Limit: %1. %2</source>
        <translation>Grenzwert: %1. %2</translation>
    </message>
    <message>
        <source>99th percentile</source>
        <translation>99. Perzentil</translation>
    </message>
    <message>
        <source>Against the table</source>
        <translation>Gegenüber der Tabelle</translation>
    </message>
    <message>
        <source>%1: %2, not %3</source>
        <translation>%1: %2 statt %3</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Median</translation>
    </message>
    <message>
        <source>90th percentile</source>
        <translation>90. Perzentil</translation>
    </message>
    <message>
        <source>The planner is</source>
        <translation>Der Planer ist</translation>
    </message>
    <message>
        <source>These runs fit best with --compute-efficiency %1.</source>
        <translation>Diese Läufe passen am besten mit --compute-efficiency %1.</translation>
    </message>
    <message>
        <source>--engine: the packet engine runs tables of traffic cases. %1 has whole runs or collectives, which are too long for it.</source>
        <translation>--engine: Das Paketmodell rechnet Tabellen mit Verkehrsfällen. %1 enthält ganze Läufe oder Kollektive, die dafür zu lang sind.</translation>
    </message>
    <message>
        <source>The traffic is %1 packets in %2 streams. The packet engine takes at most %3 in %4; the flow engine has no such limit.</source>
        <translation>Der Verkehr umfasst %1 Pakete in %2 Strömen. Das Paketmodell schafft höchstens %3 in %4; das Flussmodell hat keine solche Grenze.</translation>
    </message>
    <message>
        <source>A4 if left out, or the project&apos;s.</source>
        <translation>Ohne Angabe A4 oder das Format des Projekts.</translation>
    </message>
    <message>
        <source>In place of today.</source>
        <translation>Statt des heutigen Datums.</translation>
    </message>
    <message>
        <source>Both ends are in one server, so it tests no cable. Run it to another server.</source>
        <translation>Beide Enden liegen in einem Server, daher wird kein Kabel geprüft. Führen Sie den Lauf zu einem anderen Server aus.</translation>
    </message>
    <message>
        <source>Its link type is not that of this fabric, so it ran on another network.</source>
        <translation>Der Linktyp ist nicht der dieser Fabric, der Lauf ging also über ein anderes Netz.</translation>
    </message>
    <message>
        <source>The log does not name both ends. The record needs the text that the test prints.</source>
        <translation>Das Log nennt nicht beide Enden. Das Abnahmeprotokoll braucht den Text, den der Test ausgibt.</translation>
    </message>
    <message>
        <source>%1 is a sound ring or a slow tree, and the log does not say which. Run it with NCCL_ALGO=Ring.</source>
        <translation>%1 ist ein einwandfreier Ring oder ein langsamer Baum, und das Log sagt nicht, welches von beiden. Wiederholen Sie den Lauf mit NCCL_ALGO=Ring.</translation>
    </message>
    <message>
        <source>Another row took longer than the limit allows even for the largest size. Find what stalled it, and run it again.</source>
        <translation>Eine andere Zeile dauerte länger, als der Grenzwert selbst für die größte Nachricht erlaubt. Klären Sie, was sie aufhielt, und wiederholen Sie den Lauf.</translation>
    </message>
    <message>
        <source>The log says that the switches did not reduce.</source>
        <translation>Laut Log haben die Switches nicht reduziert.</translation>
    </message>
    <message>
        <source>The GPUs can reach this figure without the switches. Run it with the plan&apos;s debug lines, which show whether the switches reduce.</source>
        <translation>Die GPUs können diesen Wert ohne die Switches erreichen. Wiederholen Sie den Lauf mit den Debug-Zeilen des Plans, die zeigen, ob die Switches reduzieren.</translation>
    </message>
    <message>
        <source>The log says that the NVLink switches did not reduce. Check the fabric manager.</source>
        <translation>Laut Log haben die NVLink-Switches nicht reduziert. Prüfen Sie den Fabric-Manager.</translation>
    </message>
    <message>
        <source>The limit is that of reduction in the NVLink switches, since the log shows no forced ring.</source>
        <translation>Es gilt der Grenzwert für die Reduktion in den NVLink-Switches, da das Log keinen erzwungenen Ring zeigt.</translation>
    </message>
    <message>
        <source>Its values were not checked. The record needs a run without -c 0.</source>
        <translation>Die Werte wurden nicht geprüft. Das Abnahmeprotokoll braucht einen Lauf ohne -c 0.</translation>
    </message>
    <message>
        <source>%1 is more than the links of this design can carry. The log may be of another collective or another cluster.</source>
        <translation>%1 ist mehr, als die Links dieses Entwurfs übertragen können. Das Log stammt vielleicht von einem anderen Kollektiv oder einem anderen Cluster.</translation>
    </message>
    <message>
        <source>Other collective</source>
        <translation>Anderes Kollektiv</translation>
    </message>
    <message>
        <source>One direction, to another server on the same leaf: %1.</source>
        <translation>In einer Richtung, zu einem anderen Server am selben Leaf: %1.</translation>
    </message>
    <message>
        <source>%1 is at least %2, with no wrong values, and the log counts more than 0 collnet channels.</source>
        <translation>%1 beträgt mindestens %2, ohne falsche Werte, und das Log zählt mehr als 0 „collnet channels“.</translation>
    </message>
    <message>
        <source>%1 is at least %2, which is %3 of the %4 that the adapters allow, with no wrong values.</source>
        <translation>%1 beträgt mindestens %2, also %3 der %4, die die Adapter zulassen, ohne falsche Werte.</translation>
    </message>
    <message>
        <source>$TCLASS is the traffic class agreed for RDMA: 4 times its DSCP</source>
        <translation>$TCLASS ist die für RDMA vereinbarte Verkehrsklasse: das Vierfache ihres DSCP</translation>
    </message>
    <message>
        <source>Add the traffic class and the routing settings that the bid states</source>
        <translation>Ergänzen Sie die Verkehrsklasse und die Routing-Einstellungen aus dem Angebot</translation>
    </message>
    <message>
        <source>The file $HOSTS has one host to a line, in the order of the cable plan</source>
        <translation>Die Datei $HOSTS nennt einen Host je Zeile, in der Reihenfolge des Kabelplans</translation>
    </message>
    <message>
        <source>$DEVICES lists a host&apos;s devices on this fabric, with commas between</source>
        <translation>$DEVICES nennt die Geräte eines Hosts an dieser Fabric, durch Kommas getrennt</translation>
    </message>
    <message>
        <source>$PARTNER is another server. Runs at the same time each need their own $PORT</source>
        <translation>$PARTNER ist ein anderer Server. Gleichzeitige Läufe brauchen je einen eigenen $PORT</translation>
    </message>
    <message>
        <source>$GPU is the number of the GPU that is nearest to $DEVICE</source>
        <translation>$GPU ist die Nummer der GPU, die $DEVICE am nächsten liegt</translation>
    </message>
    <message>
        <source>All senders have the same partner. Assign their logs to this test</source>
        <translation>Alle Sender haben denselben Partner. Ordnen Sie ihre Logs diesem Test zu</translation>
    </message>
    <message>
        <source>The loop runs to its end, with no faulty GPU and no wrong value. No link drops more than once, and no error goes uncorrected. A replaced part is soaked again.</source>
        <translation>Die Schleife läuft bis zum Ende, ohne fehlerhafte GPU und ohne falschen Wert. Kein Link fällt mehr als einmal aus, und kein Fehler bleibt unkorrigiert. Ein ersetztes Teil durchläuft den Dauertest erneut.</translation>
    </message>
    <message>
        <source>the model describes more layers than it has.</source>
        <translation>Das Modell beschreibt mehr Schichten, als es hat.</translation>
    </message>
    <message>
        <source>none of the model&apos;s layers has keys and values of its own.</source>
        <translation>Keine Schicht des Modells hat eigene Keys und Values.</translation>
    </message>
    <message>
        <source>%1, %2, with %3 links each</source>
        <translation>%1, %2, mit %3 Links je Faser</translation>
    </message>
    <message>
        <source>Some prices of %1 are missing, so there is no break-even yet.</source>
        <translation>Für %1 fehlen Preise, daher gibt es noch keinen Break-even.</translation>
    </message>
    <message>
        <source>The %1 cannot go into more GPUs for %2: your limits or its fabric allow no more.</source>
        <translation>Die %1 lassen sich nicht in weitere GPUs für %2 stecken: Ihre Grenzen oder seine Fabric lassen keine weiteren zu.</translation>
    </message>
    <message>
        <source>It would then do %1 more work.</source>
        <translation>Es würde dann %1 mehr leisten.</translation>
    </message>
    <message>
        <source>This job would gain nothing from them.</source>
        <translation>Dieser Job hätte nichts davon.</translation>
    </message>
    <message>
        <source>Packets that meet a jam</source>
        <translation>Pakete, die in einen Stau geraten</translation>
    </message>
    <message>
        <source>A link that is asked for more than it carries builds a queue of tens to hundreds of microseconds, and other links hardly any. So the p99 leaps once more than one packet in a hundred meets a jam. A thinner network can have the shorter tail, where the job avoids it with a slower layout. No measurement checks the queues.</source>
        <translation>An einem Link, von dem mehr verlangt wird, als er trägt, entsteht eine Warteschlange von einigen zehn bis einigen hundert Mikrosekunden, an anderen Links kaum eine. Daher springt das p99, sobald mehr als eines von hundert Paketen in einen Stau gerät. Ein dünneres Netz kann das kürzere p99 haben, wenn der Job ihm mit einer langsameren Aufteilung ausweicht. Keine Messung prüft die Warteschlangen.</translation>
    </message>
    <message>
        <source>It costs %1, which is %2 over the budget.</source>
        <translation>Der Preis von %1 liegt %2 über dem Budget.</translation>
    </message>
    <message>
        <source>It needs up to %1, which is %2 over the power limit.</source>
        <translation>Nötig sind bis zu %1, also %2 über der Leistungsgrenze.</translation>
    </message>
    <message>
        <source>It carries %1 of the %2 requests a second within the latency target, which is %3 too few.</source>
        <translation>Innerhalb des Latenzziels sind %1 der %2 Anfragen pro Sekunde möglich, also %3 zu wenig.</translation>
    </message>
    <message>
        <source>A run takes %1, which is %2 past the deadline.</source>
        <translation>Ein Lauf dauert %1 und überschreitet die Frist um %2.</translation>
    </message>
    <message>
        <source>A run likely takes %1, so the chance that it misses the deadline of %2 is about %3 in 10.</source>
        <translation>Ein Lauf dauert wohl %1. Die Frist (%2) verfehlt er also in etwa %3 von 10 Fällen.</translation>
    </message>
    <message>
        <source>No design meets the need.</source>
        <translation>Kein Entwurf deckt den Bedarf.</translation>
    </message>
    <message>
        <source>Some prices of %1 are missing, so its cost is not known.</source>
        <translation>Für %1 fehlen Preise, daher sind die Kosten unbekannt.</translation>
    </message>
    <message>
        <source>All that meet the need follow them.</source>
        <translation>Alle, die den Bedarf decken, folgen ihnen.</translation>
    </message>
    <message>
        <source>%1 carries the %2 requests a second for %3 over the term.</source>
        <translation>%1 trägt die %2 Anfragen pro Sekunde für %3 über die Laufzeit.</translation>
    </message>
    <message>
        <source>No winner: no design meets the need</source>
        <translation>Kein Sieger: Kein Entwurf deckt den Bedarf</translation>
    </message>
    <message>
        <source>%1 does not meet the need</source>
        <translation>%1 deckt den Bedarf nicht</translation>
    </message>
    <message>
        <source>Only %1 may meet the need, but its missing prices could take it over the budget. Enter them in the catalogue.</source>
        <translation>Nur %1 kann den Bedarf decken, doch mit den fehlenden Preisen könnte es das Budget übersteigen. Tragen Sie diese im Katalog ein.</translation>
    </message>
    <message>
        <source>It is the only design that meets the need. It costs %1 to buy and %2 over the term.</source>
        <translation>Es ist der einzige Entwurf, der den Bedarf deckt. Er kostet %1 im Kauf und %2 über die Laufzeit.</translation>
    </message>
    <message>
        <source>%1 has little time to spare. %2</source>
        <translation>%1 hat wenig Zeitreserve. %2</translation>
    </message>
    <message>
        <source>Separate fabrics that do not meet. An adapter that needs two ports for the speed, as ConnectX-8 does on Ethernet, has at least two.</source>
        <translation>Getrennte Fabrics ohne Verbindung untereinander. Ein Adapter, der für die Geschwindigkeit zwei Ports braucht, wie ConnectX-8 bei Ethernet, hat mindestens zwei.</translation>
    </message>
    <message>
        <source>it has state-space or linear-attention layers (%1), which are not modelled.</source>
        <translation>Das Modell hat State-Space- oder Linear-Attention-Schichten (%1), die nicht abgebildet werden.</translation>
    </message>
    <message>
        <source>it names no model_type, so its weights cannot be counted.</source>
        <translation>Die Datei nennt keinen model_type, daher lassen sich die Gewichte nicht zählen.</translation>
    </message>
    <message>
        <source>the planner does not know the model_type %1, so it cannot count the weights.</source>
        <translation>Der Planer kennt den model_type %1 nicht und kann die Gewichte daher nicht zählen.</translation>
    </message>
    <message>
        <source>the planner does not know how a model of type %1 changes with %2, so it cannot count the weights.</source>
        <translation>Der Planer weiß nicht, wie sich ein Modell vom Typ %1 durch %2 ändert, und kann die Gewichte daher nicht zählen.</translation>
    </message>
    <message>
        <source>it has no model_type and no num_hidden_layers. Choose the file named config.json.</source>
        <translation>Die Datei enthält weder model_type noch num_hidden_layers. Wählen Sie die Datei namens config.json.</translation>
    </message>
    <message>
        <source>expected from 1M to 100T parameters, such as 70B, found %1.</source>
        <translation>erwartet: 1M bis 100T Parameter, etwa 70B (70 Milliarden); gefunden: %1.</translation>
    </message>
    <message>
        <source>its layers have no attention, or no feed-forward block.</source>
        <translation>Die Schichten haben keine Attention oder keinen Feed-Forward-Block.</translation>
    </message>
    <message>
        <source>%1 and %2 mean the same, but differ.</source>
        <translation>%1 und %2 bedeuten dasselbe, weichen aber voneinander ab.</translation>
    </message>
    <message>
        <source>%1 has fewer entries than the model has layers.</source>
        <translation>%1 hat weniger Einträge, als das Modell Schichten hat.</translation>
    </message>
    <message>
        <source>it does not state %1.</source>
        <translation>Die Datei gibt %1 nicht an.</translation>
    </message>
    <message>
        <source>%1: expected a number from 0 to %2, found %3.</source>
        <translation>%1: erwartet: eine Zahl von 0 bis %2; gefunden: %3.</translation>
    </message>
    <message>
        <source>the row is hidden.</source>
        <translation>Die Zeile ist ausgeblendet.</translation>
    </message>
    <message>
        <source>%1 is not a currency such as USD or EUR.</source>
        <translation>%1 ist keine Währung wie USD oder EUR.</translation>
    </message>
    <message>
        <source>the discount on %1 is not clear. Give its net price.</source>
        <translation>Der Rabatt auf %1 ist nicht eindeutig. Geben Sie den Nettopreis an.</translation>
    </message>
    <message>
        <source>the price of %1 is in %2, for which there is no exchange rate.</source>
        <translation>Der Preis von %1 ist in %2 angegeben, und dafür gibt es keinen Wechselkurs.</translation>
    </message>
    <message>
        <source>%1 also has a price in %2, which is used.</source>
        <translation>%1 hat auch einen Preis in %2, und dieser gilt.</translation>
    </message>
    <message>
        <source>%1 has no tree or block topology. A flat one names no nodes or switches, and rings and tori are not read.</source>
        <translation>%1 enthält keine Baum- oder Blocktopologie. Eine flache nennt weder Knoten noch Switches, und Ringe und Tori werden nicht gelesen.</translation>
    </message>
    <message>
        <source>The default topology is neither a tree nor blocks, so another is read: %1.</source>
        <translation>Die Standardtopologie besteht weder aus einem Baum noch aus Blöcken, daher wird eine andere gelesen: %1.</translation>
    </message>
    <message>
        <source>The file&apos;s other topologies are not read: %1.</source>
        <translation>Die anderen Topologien der Datei werden nicht gelesen: %1.</translation>
    </message>
    <message>
        <source>with its aliases written out, the file would exceed %1</source>
        <translation>mit ausgeschriebenen Aliasen wäre die Datei größer als %1</translation>
    </message>
    <message>
        <source>expected a list, with a dash before each entry</source>
        <translation>erwartet wird eine Liste mit einem Strich vor jedem Eintrag</translation>
    </message>
    <message>
        <source>expected a name or a list of names</source>
        <translation>erwartet wird ein Name oder eine Liste von Namen</translation>
    </message>
    <message>
        <source>%1 is given twice in one entry</source>
        <translation>%1 steht zweimal in einem Eintrag</translation>
    </message>
    <message>
        <source>expected an entry with the key %1</source>
        <translation>erwartet wird ein Eintrag mit dem Schlüssel %1</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true oder false</translation>
    </message>
    <message>
        <source>a topology is either a tree or blocks</source>
        <translation>eine Topologie besteht entweder aus einem Baum oder aus Blöcken</translation>
    </message>
    <message>
        <source>the key “nodes” or “children”</source>
        <translation>der Schlüssel „nodes“ oder „children“</translation>
    </message>
    <message>
        <source>%1 is larger than %2, the limit for a topology.yaml. Write its nodes as ranges, or import the output of scontrol show topology.</source>
        <translation>%1 ist größer als %2, die Grenze für eine topology.yaml. Schreiben Sie die Knoten als Bereiche, oder importieren Sie die Ausgabe von scontrol show topology.</translation>
    </message>
    <message>
        <source>this is not valid YAML (%1)</source>
        <translation>das ist kein gültiges YAML (%1)</translation>
    </message>
    <message>
        <source>The module in %1 has lanes of %2, and its cage runs at most %3 a lane.</source>
        <translation>Das Modul in %1 hat Lanes mit %2, sein Steckplatz schafft aber höchstens %3 je Lane.</translation>
    </message>
    <message>
        <source>The module in %1 has lanes of %2, and those that it must meet have lanes of %3. Neither can change its speed.</source>
        <translation>Das Modul in %1 hat Lanes mit %2, die der Gegenseite aber mit %3. Keines kann seine Geschwindigkeit ändern.</translation>
    </message>
    <message>
        <source>The fibre in %1 is OM%2, and these speeds need OM3 or better.</source>
        <translation>Die Glasfaser in %1 ist OM%2, diese Geschwindigkeiten brauchen aber OM3 oder besser.</translation>
    </message>
    <message>
        <source>The fibre in %1 is %2 long, and on such a fibre the modules reach %3.</source>
        <translation>Die Glasfaser in %1 ist %2 lang, auf einer solchen Faser reichen die Module aber nur %3 weit.</translation>
    </message>
    <message>
        <source>Meeting the target takes a cluster of %1 GPUs. %2</source>
        <translation>Für das Ziel ist ein Cluster mit %1 GPUs nötig. %2</translation>
    </message>
    <message>
        <source>Prompts never hold up answers, but their cache must travel to other GPUs.</source>
        <translation>Prompts halten nie Antworten auf, doch ihr Cache muss zu anderen GPUs.</translation>
    </message>
    <message>
        <source>The model&apos;s shape was scaled to the %1 parameters that you stated. Its work and its cache are estimates.</source>
        <translation>Das Modell wurde auf die von Ihnen angegebenen %1 Parameter skaliert. Rechenaufwand und Cache sind Schätzungen.</translation>
    </message>
    <message>
        <source>The faults split the fabric, and leave no path between some leaves: %1.</source>
        <translation>Die Störungen zerteilen die Fabric, und zwischen manchen Leaves bleibt kein Pfad: %1.</translation>
    </message>
    <message>
        <source>Connections across the split time out, so a server with adapters on both sides of it cannot use that plane.</source>
        <translation>Verbindungen über die Trennstelle laufen in ein Timeout. Ein Server mit Adaptern auf beiden Seiten kann diese Ebene daher nicht nutzen.</translation>
    </message>
    <message>
        <source>The model fits one %1, but this load needs the fabric. With it the cluster answers %2 requests a second within the target, and without it %3.</source>
        <translation>Das Modell hat in einem %1 Platz, doch diese Last braucht die Fabric. Mit ihr beantwortet der Cluster %2 Anfragen pro Sekunde innerhalb des Ziels, ohne sie %3.</translation>
    </message>
    <message>
        <source>The model fits one %1, and no fabric is needed for this load. This one costs %2, and raises what the cluster can answer from %3 to %4 requests a second.</source>
        <translation>Das Modell hat in einem %1 Platz, und für diese Last ist keine Fabric nötig. Diese kostet %2 und steigert, was der Cluster beantworten kann, von %3 auf %4 Anfragen pro Sekunde.</translation>
    </message>
    <message>
        <source>The model fits one %1, and no layout over this fabric answers more requests.</source>
        <translation>Das Modell hat in einem %1 Platz, und keine Aufteilung über diese Fabric beantwortet mehr Anfragen.</translation>
    </message>
    <message>
        <source>The model fits one %1, so it runs without a fabric.</source>
        <translation>Das Modell hat in einem %1 Platz, daher läuft es ohne Fabric.</translation>
    </message>
    <message>
        <source>Losing such a switch splits the fabric, which cuts servers off and stops their job. Add a second one beside it, and share the links.</source>
        <translation>Fällt ein solcher Switch aus, zerfällt die Fabric: Server sind abgeschnitten, und ihr Job steht still. Stellen Sie einen zweiten daneben und verteilen Sie die Links auf beide.</translation>
    </message>
    <message>
        <source>Copies of the model that do not use the fabric go on.</source>
        <translation>Kopien des Modells, die die Fabric nicht nutzen, laufen weiter.</translation>
    </message>
    <message>
        <source>Cannot write %1: that file was read as input, and would be lost. Choose another name.</source>
        <translation>%1 lässt sich nicht schreiben: Diese Datei wurde als Eingabe gelesen und ginge verloren. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>The sheet %1 has hidden columns, which were not read: %2.</source>
        <translation>Das Blatt %1 hat ausgeblendete Spalten, die nicht gelesen wurden: %2.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2 in the temporary folder %3.</source>
        <translation>%1 lässt sich nicht schreiben: %2 im temporären Ordner %3.</translation>
    </message>
    <message>
        <source>On %1, the ports of %2 carry at most %3 each. Choose that speed, or split each GPU over all planes.</source>
        <translation>Bei %1 übertragen die Ports von %2 je höchstens %3. Wählen Sie diese Geschwindigkeit, oder verteilen Sie jede GPU auf alle Ebenen.</translation>
    </message>
    <message>
        <source>its dimensions come to about %1 parameters, and cannot be scaled to %2.</source>
        <translation>Die Abmessungen ergeben etwa %1 Parameter und lassen sich nicht auf %2 skalieren.</translation>
    </message>
    <message>
        <source>Fails the need</source>
        <translation>Verfehlt den Bedarf</translation>
    </message>
    <message>
        <source>fails the need</source>
        <translation>verfehlt den Bedarf</translation>
    </message>
    <message>
        <source>Exchange Rates</source>
        <translation>Wechselkurse</translation>
    </message>
    <message>
        <source>The list has prices in currencies for which the project has no rate. A rate that you give stays with the project. Prices without one are left out.</source>
        <translation>Die Liste hat Preise in Währungen, für die das Projekt keinen Kurs hat. Ein Kurs, den Sie angeben, bleibt beim Projekt. Preise ohne Kurs werden ausgelassen.</translation>
    </message>
    <message>
        <source>Data Direct (1 or 0)</source>
        <translation>Data Direct (1/0)</translation>
    </message>
    <message>
        <source>Connector</source>
        <translation>Stecker</translation>
    </message>
    <message>
        <source>Fastest Ethernet port</source>
        <translation>Schnellster Ethernet-Port</translation>
    </message>
    <message>
        <source>Fastest InfiniBand port</source>
        <translation>Schnellster InfiniBand-Port</translation>
    </message>
    <message>
        <source>Reach as a splitter</source>
        <translation>Reichweite als Splitter</translation>
    </message>
    <message>
        <source>Ethernet for AI</source>
        <translation>Ethernet für KI</translation>
    </message>
    <message>
        <source>all of the work, until it is repaired</source>
        <translation>die gesamte Arbeit bis zur Reparatur</translation>
    </message>
    <message>
        <source>Nothing can be approved yet. %1</source>
        <translation>Noch kann nichts genehmigt werden. %1</translation>
    </message>
    <message>
        <source>Power limit</source>
        <translation>Leistungsgrenze</translation>
    </message>
    <message>
        <source>for the equipment</source>
        <translation>für die Geräte</translation>
    </message>
    <message>
        <source>None of these designs is possible.</source>
        <translation>Keiner dieser Entwürfe ist möglich.</translation>
    </message>
    <message>
        <source>Scale the config.json of --model to so many, such as 70B.</source>
        <translation>Die config.json von --model auf so viele Parameter skalieren, etwa 70B.</translation>
    </message>
    <message>
        <source>For a price list or a quote in another currency: how much of it one US dollar buys.</source>
        <translation>Für eine Preisliste oder ein Angebot in einer anderen Währung: wie viel ein US-Dollar darin wert ist.</translation>
    </message>
    <message>
        <source>Cannot write the output: %1.</source>
        <translation>Die Ausgabe lässt sich nicht schreiben: %1.</translation>
    </message>
    <message>
        <source>To use the prices in %1, add --exchange %1=N, where N is how much of it one US dollar buys.</source>
        <translation>Um die Preise in %1 zu verwenden, ergänzen Sie --exchange %1=N. Dabei ist N, wie viel ein US-Dollar darin wert ist.</translation>
    </message>
    <message>
        <source>No price of %1 can be converted. %2</source>
        <translation>Kein Preis aus %1 lässt sich umrechnen. %2</translation>
    </message>
    <message>
        <source>it goes with a config.json, so give one with --model.</source>
        <translation>Die Angabe gehört zu einer config.json. Nennen Sie eine mit --model.</translation>
    </message>
    <message>
        <source>State their number, as in --parameters 70B, and the shape is scaled to it.</source>
        <translation>Geben Sie ihre Anzahl an, etwa mit --parameters 70B (70 Milliarden); dann wird das Modell darauf skaliert.</translation>
    </message>
    <message>
        <source>sharing out a batch that does not divide evenly</source>
        <translation>das Verteilen eines Batches, der nicht glatt aufgeht</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Grenzen</translation>
    </message>
    <message>
        <source>it holds more than %1 designs, or their ids do not agree.</source>
        <translation>sie enthält mehr als %1 Entwürfe, oder deren Kennungen passen nicht zusammen.</translation>
    </message>
    <message>
        <source>%1 at</source>
        <translation>%1 bei</translation>
    </message>
    <message>
        <source>The designs answer different needs, so none can be recommended over the others.</source>
        <translation>Die Entwürfe decken verschiedene Bedarfe, daher lässt sich keiner den anderen vorziehen.</translation>
    </message>
    <message>
        <source>No verdict: the designs answer different needs</source>
        <translation>Kein Urteil: Die Entwürfe decken verschiedene Bedarfe</translation>
    </message>
    <message>
        <source>Part of the need</source>
        <translation>Teil des Bedarfs</translation>
    </message>
    <message>
        <source>No design carries the load. The closest is %1, which carries %2 of the %3 requests a second. Start from more GPUs, or allow wider limits.</source>
        <translation>Kein Entwurf trägt die Last. Am nächsten kommt %1 mit %2 der %3 Anfragen pro Sekunde. Beginnen Sie mit mehr GPUs, oder lockern Sie die Grenzen.</translation>
    </message>
    <message>
        <source>%1 keeps the currency that its designs were decided on. Save to a new file.</source>
        <translation>%1 behält die Währung, in der über die Entwürfe entschieden wurde. Speichern Sie in eine neue Datei.</translation>
    </message>
    <message>
        <source>Designs are ranked only when they answer the same need.</source>
        <translation>Entwürfe werden nur gereiht, wenn sie denselben Bedarf decken.</translation>
    </message>
    <message>
        <source>The needs differ in these settings: %1.</source>
        <translation>Die Bedarfe unterscheiden sich in diesen Einstellungen: %1.</translation>
    </message>
    <message>
        <source>Port speed for each GPU in Gb/s, over all planes. Where GPUs share an adapter, it is that adapter&apos;s.</source>
        <translation>Portgeschwindigkeit je GPU in Gb/s, über alle Planes. Teilen sich GPUs einen Adapter, gilt sie für diesen Adapter.</translation>
    </message>
    <message>
        <source>Streams in each connection. ECMP hashes each onto its own path.</source>
        <translation>Ströme je Verbindung. ECMP legt jeden per Hash auf einen eigenen Pfad.</translation>
    </message>
    <message>
        <source>The adapters of a server, or of a rack&apos;s tray, that are on the compute fabric. Automatic gives each GPU its own.</source>
        <translation>Die Adapter eines Servers oder Rack-Einschubs, die an der Compute-Fabric hängen. Automatisch erhält jede GPU ihren eigenen.</translation>
    </message>
    <message>
        <source>How unevenly tokens choose their experts, as a standard deviation. All GPUs wait for the busiest. Benchmarks force 0, and 10 is an estimate for well balanced training.</source>
        <translation>Wie ungleich Token ihre Experten wählen, als Standardabweichung. Alle GPUs warten auf die am stärksten belastete. Benchmarks erzwingen 0, und 10 ist eine Schätzung für gut ausgeglichenes Training.</translation>
    </message>
    <message>
        <source>They are idle</source>
        <translation>Sie ruhen</translation>
    </message>
    <message>
        <source>Other GPUs run</source>
        <translation>Übrige GPUs</translation>
    </message>
    <message>
        <source>The collective that the GPUs without a job run, without a pause.</source>
        <translation>Die Kollektivoperation, die die GPUs ohne Job pausenlos ausführen.</translation>
    </message>
    <message>
        <source>GPUs of a job</source>
        <translation>GPUs je Job</translation>
    </message>
    <message>
        <source>Each job runs on so many GPUs, which the placement chooses. Automatic divides all of them.</source>
        <translation>Jeder Job läuft auf so vielen GPUs, die die Platzierung auswählt. Automatisch werden alle aufgeteilt.</translation>
    </message>
    <message>
        <source>How far the lengths of prompts and answers scatter around their means, as a standard deviation. Benchmarks use 0, and chat traffic is near 100.</source>
        <translation>Wie weit die Längen von Prompts und Antworten um ihre Mittelwerte streuen, als Standardabweichung. Benchmarks verwenden 0, Chat-Verkehr liegt nahe 100.</translation>
    </message>
    <message>
        <source>Shared prefix, %</source>
        <translation>Gleicher Anfang, %</translation>
    </message>
    <message>
        <source>The part of each prompt that all requests share, such as instructions. It is read and stored only once.</source>
        <translation>Der Teil jedes Prompts, den alle Anfragen teilen, etwa Anweisungen. Er wird nur einmal gelesen und gespeichert.</translation>
    </message>
    <message>
        <source>%1 has room for only %2 adapters in each server or tray. Choose fewer, or leave them automatic.</source>
        <translation>%1 hat je Server oder Einschub nur Platz für %2 Adapter. Wählen Sie weniger, oder lassen Sie die Zahl automatisch.</translation>
    </message>
    <message>
        <source>Port speed per adapter</source>
        <translation>Portgeschwindigkeit je Adapter</translation>
    </message>
    <message>
        <source>Scale-out: the port speed per adapter is %1, and every %3 GPUs share %2 of them.</source>
        <translation>Scale-out: Die Portgeschwindigkeit je Adapter beträgt %1, und je %3 GPUs teilen sich %2 davon.</translation>
    </message>
    <message>
        <source>%1 times as long</source>
        <translation>%1-mal so lang</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
    <message>
        <source>The work runs on %1 of the %2 GPUs. Its MFU is that of these, and it bears the cost of all.</source>
        <translation>Die Arbeit läuft auf %1 der %2 GPUs. Ihre MFU gilt für diese, und sie trägt die Kosten aller.</translation>
    </message>
    <message>
        <source>The work takes all the GPUs, so none is left to run the other traffic. Give a job fewer GPUs.</source>
        <translation>Die Arbeit belegt alle GPUs, also bleibt keine für den übrigen Verkehr. Geben Sie einem Job weniger GPUs.</translation>
    </message>
    <message>
        <source>More queue pairs change nothing here: only ECMP and TCP hash them apart.</source>
        <translation>Mehr Queue Pairs ändern hier nichts: Nur ECMP und TCP verteilen sie per Hash.</translation>
    </message>
    <message>
        <source>mixed lengths and shared prefixes</source>
        <translation>gemischte Längen und gleiche Prompt-Anfänge</translation>
    </message>
    <message>
        <source>oversubscription</source>
        <translation>Überbuchung</translation>
    </message>
    <message>
        <source>Each experiment was run twice, with one thing changed. Of the %1 that no constant was set on, the planner is inside the measured band in %2. Their errors decide how uncertain the wait for the fabric is in every range and verdict. None of them tests oversubscription.</source>
        <translation>Jeder Versuch lief zweimal, mit genau einer Änderung. Von den %1, an die keine Konstante angepasst wurde, liegt der Planer bei %2 im gemessenen Band. Ihre Fehler bestimmen, wie unsicher das Warten auf die Fabric in jeder Spanne und jedem Urteil ist. Keiner von ihnen prüft Überbuchung.</translation>
    </message>
    <message>
        <source>The other GPUs&apos; traffic and storage reads on the compute fabric cannot be simulated together. Turn one of them off.</source>
        <translation>Der Verkehr der übrigen GPUs und Speicherzugriffe über die Compute-Fabric lassen sich nicht zusammen simulieren. Schalten Sie eines von beiden aus.</translation>
    </message>
    <message>
        <source>Each job is to run on %1 GPUs, and the cluster has only %2 for it. Add GPUs, or give the job fewer.</source>
        <translation>Jeder Job soll auf %1 GPUs laufen, und der Cluster hat nur %2 für ihn. Fügen Sie GPUs hinzu, oder geben Sie dem Job weniger.</translation>
    </message>
    <message>
        <source>Best measured product (bf16)</source>
        <translation>Bestes gemessenes Matrixprodukt (bf16)</translation>
    </message>
    <message>
        <source>NICs per server</source>
        <translation>NICs je Server</translation>
    </message>
    <message>
        <source>Expert spread, %</source>
        <translation>Expertenstreuung, %</translation>
    </message>
    <message>
        <source>Length spread, %</source>
        <translation>Längenstreuung, %</translation>
    </message>
    <message>
        <source>The fabric&apos;s own congestion control is turned on, so that senders slow down before a jam spreads. State its settings.</source>
        <translation>Die Staukontrolle des Netzes ist eingeschaltet, sodass die Sender bremsen, bevor sich ein Stau ausbreitet. Nennen Sie ihre Einstellungen.</translation>
    </message>
    <message>
        <source>InfiniBand, credits alone</source>
        <translation>InfiniBand, nur Credits</translation>
    </message>
    <message>
        <source>%1 km</source>
        <translation>%1 km</translation>
    </message>
    <message>
        <source>In the catalogue, %1 is like %2, which must be a part of the same kind with figures of its own.</source>
        <translation>Im Katalog ist %1 wie %2. Das muss ein Teil derselben Art mit eigenen Angaben sein.</translation>
    </message>
    <message>
        <source>From the power of its GPUs</source>
        <translation>Aus der Leistung seiner GPUs</translation>
    </message>
    <message>
        <source>A server draws up to 100 kW. Give its power in kilowatts, such as 14.3.</source>
        <translation>Ein Server nimmt bis zu 100 kW auf. Geben Sie seine Leistung in Kilowatt an, etwa 14,3.</translation>
    </message>
    <message>
        <source>Lead time</source>
        <translation>Lieferzeit</translation>
    </message>
    <message>
        <source>NVIDIA, Dell with Arista, or AMD with Broadcom, for 512 GPUs now and twice that in 18 months?</source>
        <translation>NVIDIA, Dell mit Arista oder AMD mit Broadcom, für 512 GPUs jetzt und doppelt so viele in 18 Monaten?</translation>
    </message>
    <message>
        <source>Dell with Arista</source>
        <translation>Dell mit Arista</translation>
    </message>
    <message>
        <source>AMD with Broadcom</source>
        <translation>AMD mit Broadcom</translation>
    </message>
    <message>
        <source>%1 (announced)</source>
        <translation>%1 (angekündigt)</translation>
    </message>
    <message>
        <source>The server or rack that holds the GPUs.</source>
        <translation>Der Server oder das Rack mit den GPUs.</translation>
    </message>
    <message>
        <source>Adapter</source>
        <translation>Adapter</translation>
    </message>
    <message>
        <source>The network adapter. Left open, it is the server&apos;s usual one for the fabric.</source>
        <translation>Der Netzwerkadapter. Bleibt er offen, gilt der übliche des Servers für diese Fabric.</translation>
    </message>
    <message>
        <source>The usual one</source>
        <translation>Der übliche</translation>
    </message>
    <message>
        <source>Switch maker</source>
        <translation>Switch-Hersteller</translation>
    </message>
    <message>
        <source>Whose switches are bought, for the fabric and for the networks beside it.</source>
        <translation>Wessen Switches gekauft werden, für die Fabric und für die Netze daneben.</translation>
    </message>
    <message>
        <source>Modules and cables from the switch&apos;s maker, or from a third party. Those cost less, but the switch&apos;s support may not cover them.</source>
        <translation>Module und Kabel vom Hersteller des Switches oder von Dritten. Diese kosten weniger, aber der Support des Switches deckt sie womöglich nicht ab.</translation>
    </message>
    <message>
        <source>The switch maker&apos;s</source>
        <translation>Vom Switch-Hersteller</translation>
    </message>
    <message>
        <source>Third party</source>
        <translation>Von Dritten</translation>
    </message>
    <message>
        <source>The spines and cores, where those are other switches than the leaves, such as a chassis.</source>
        <translation>Die Spines und Cores, wenn es andere Switches sind als die Leaves, etwa ein Chassis.</translation>
    </message>
    <message>
        <source>As the leaves</source>
        <translation>Wie die Leaves</translation>
    </message>
    <message>
        <source>Each GPU&apos;s speed is split over all planes, or each GPU joins one plane and reaches the others through its server.</source>
        <translation>Die Rate jeder GPU verteilt sich auf alle Ebenen, oder jede GPU hängt an einer Ebene und erreicht die anderen über ihren Server.</translation>
    </message>
    <message>
        <source>Between halls</source>
        <translation>Zwischen Hallen</translation>
    </message>
    <message>
        <source>With several halls: a hall&apos;s capacity to its servers over that to the other halls.</source>
        <translation>Bei mehreren Hallen: die Kapazität einer Halle zu ihren Servern im Verhältnis zu der zu den anderen Hallen.</translation>
    </message>
    <message>
        <source>Servers or racks in a scalable unit. Switches are bought for whole units.</source>
        <translation>Server oder Racks in einer Ausbaueinheit. Switches werden für ganze Einheiten gekauft.</translation>
    </message>
    <message>
        <source>Full within a server</source>
        <translation>Voll innerhalb eines Servers</translation>
    </message>
    <message>
        <source>United States</source>
        <translation>Vereinigte Staaten</translation>
    </message>
    <message>
        <source>Euro area</source>
        <translation>Euroraum</translation>
    </message>
    <message>
        <source>Germany</source>
        <translation>Deutschland</translation>
    </message>
    <message>
        <source>France</source>
        <translation>Frankreich</translation>
    </message>
    <message>
        <source>Nordic countries</source>
        <translation>Nordische Länder</translation>
    </message>
    <message>
        <source>United Kingdom</source>
        <translation>Vereinigtes Königreich</translation>
    </message>
    <message>
        <source>Switzerland</source>
        <translation>Schweiz</translation>
    </message>
    <message>
        <source>Canada</source>
        <translation>Kanada</translation>
    </message>
    <message>
        <source>Japan</source>
        <translation>Japan</translation>
    </message>
    <message>
        <source>India</source>
        <translation>Indien</translation>
    </message>
    <message>
        <source>Australia</source>
        <translation>Australien</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Region</translation>
    </message>
    <message>
        <source>Sets the prices of electricity, space and staff, except where you have entered your own.</source>
        <translation>Legt die Preise für Strom, Fläche und Personal fest, soweit Sie keine eigenen eingegeben haben.</translation>
    </message>
    <message>
        <source>As the currency</source>
        <translation>Nach der Währung</translation>
    </message>
    <message>
        <source>What the site can feed to the equipment, in all its halls and before cooling.</source>
        <translation>Was der Standort den Geräten in allen Hallen liefern kann, ohne die Kühlung.</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Keine Grenze</translation>
    </message>
    <message>
        <source>The most that the hall feeds and cools in one rack. Automatic is 45 kW, or more where one server needs it.</source>
        <translation>Das Höchste, was die Halle in einem Rack speist und kühlt. Automatisch sind 45 kW, oder mehr, wenn ein Server es braucht.</translation>
    </message>
    <message>
        <source>Cooling</source>
        <translation>Kühlung</translation>
    </message>
    <message>
        <source>A hall with air alone cannot take servers or switches that are cooled by liquid.</source>
        <translation>Eine Halle nur mit Luftkühlung kann keine flüssigkeitsgekühlten Server oder Switches aufnehmen.</translation>
    </message>
    <message>
        <source>As needed</source>
        <translation>Nach Bedarf</translation>
    </message>
    <message>
        <source>Air alone</source>
        <translation>Nur Luft</translation>
    </message>
    <message>
        <source>Liquid and air</source>
        <translation>Flüssigkeit und Luft</translation>
    </message>
    <message>
        <source>Halls</source>
        <translation>Hallen</translation>
    </message>
    <message>
        <source>The servers are split evenly among them, and each has its own switches.</source>
        <translation>Die Server verteilen sich gleichmäßig darauf, und jede hat eigene Switches.</translation>
    </message>
    <message>
        <source>Apart, km</source>
        <translation>Abstand, km</translation>
    </message>
    <message>
        <source>The length of the fibre between two halls. Each kilometre adds 10 µs to a round trip.</source>
        <translation>Die Länge der Glasfaser zwischen zwei Hallen. Jeder Kilometer verlängert Hin- und Rückweg um 10 µs.</translation>
    </message>
    <message>
        <source>Grow to, GPUs</source>
        <translation>Ausbau auf, GPUs</translation>
    </message>
    <message>
        <source>A second purchase brings the cluster to so many GPUs.</source>
        <translation>Ein zweiter Kauf bringt den Cluster auf so viele GPUs.</translation>
    </message>
    <message>
        <source>No growth</source>
        <translation>Kein Ausbau</translation>
    </message>
    <message>
        <source>After, months</source>
        <translation>Nach, Monate</translation>
    </message>
    <message>
        <source>The months from the first purchase to the second.</source>
        <translation>Die Monate vom ersten bis zum zweiten Kauf.</translation>
    </message>
    <message>
        <source>Later server</source>
        <translation>Späterer Server</translation>
    </message>
    <message>
        <source>The server of the second purchase, which may be a newer one.</source>
        <translation>Der Server des zweiten Kaufs, der ein neuerer sein kann.</translation>
    </message>
    <message>
        <source>The same</source>
        <translation>Derselbe</translation>
    </message>
    <message>
        <source>The fabric</source>
        <translation>Die Fabric</translation>
    </message>
    <message>
        <source>Spines that are bought now stand partly idle, but no cable has to move when the cluster grows.</source>
        <translation>Jetzt gekaufte Spines stehen teils ungenutzt, aber beim Ausbau muss kein Kabel umgesteckt werden.</translation>
    </message>
    <message>
        <source>Rebuild later</source>
        <translation>Später umbauen</translation>
    </message>
    <message>
        <source>Buy the spines now</source>
        <translation>Spines jetzt kaufen</translation>
    </message>
    <message>
        <source>Line cards</source>
        <translation>Linecards</translation>
    </message>
    <message>
        <source>Keeps the links between the halls lossless</source>
        <translation>Hält die Verbindungen zwischen den Hallen verlustfrei</translation>
    </message>
    <message>
        <source>Between the halls, over %1</source>
        <translation>Zwischen den Hallen, über %1</translation>
    </message>
    <message>
        <source>Fibre between the halls</source>
        <translation>Glasfaser zwischen den Hallen</translation>
    </message>
    <message>
        <source>%1 leased pairs of %2, at %3 a kilometre and month</source>
        <translation>%1 gemietete Paare von %2, zu %3 je Kilometer und Monat</translation>
    </message>
    <message>
        <source>%1 does not run %2. Choose another adapter or fabric.</source>
        <translation>%1 kann kein %2. Wählen Sie einen anderen Adapter oder eine andere Fabric.</translation>
    </message>
    <message>
        <source>The catalogue has no switch from %1 that runs %2 at %3. Choose another maker or fabric.</source>
        <translation>Der Katalog hat keinen Switch von %1 für %2 mit %3. Wählen Sie einen anderen Hersteller oder eine andere Fabric.</translation>
    </message>
    <message>
        <source>%1 cannot be the spine over %2 on %3 at %4. Choose another spine, or leave it open.</source>
        <translation>%1 kann bei %3 mit %4 nicht der Spine über %2 sein. Wählen Sie einen anderen Spine, oder lassen Sie ihn offen.</translation>
    </message>
    <message>
        <source>%1 has too few ports to join %2 halls. Choose a larger switch.</source>
        <translation>%1 hat zu wenige Ports, um %2 Hallen zu verbinden. Wählen Sie einen größeren Switch.</translation>
    </message>
    <message>
        <source>A scheduled fabric has two tiers in one hall, which join at most %1 GPUs. Choose fewer, or another switch.</source>
        <translation>Eine Scheduled Fabric hat zwei Stufen in einer Halle, die höchstens %1 GPUs verbinden. Wählen Sie weniger oder einen anderen Switch.</translation>
    </message>
    <message>
        <source>GPUDirect or PeerDirect off</source>
        <translation>GPUDirect oder PeerDirect aus</translation>
    </message>
    <message>
        <source>This run never leaves %1, so the fabric is not the cause. Check the links with %2, the GPUs&apos; clocks, and NCCL_P2P_DISABLE.</source>
        <translation>Dieser Lauf verlässt %1 nie, also ist die Fabric nicht die Ursache. Prüfen Sie die Verbindungen mit %2, den Takt der GPUs und NCCL_P2P_DISABLE.</translation>
    </message>
    <message>
        <source>Run with NCCL_DEBUG=INFO: connections should end in GDRDMA. Check that the peer-memory driver or DMA-BUF is there, and that PCIe ACS is off.</source>
        <translation>Starten Sie mit NCCL_DEBUG=INFO: Verbindungen sollten auf GDRDMA enden. Prüfen Sie, ob der Peer-Memory-Treiber oder DMA-BUF vorhanden und PCIe ACS aus ist.</translation>
    </message>
    <message>
        <source>Each rack by itself, %1 in all.</source>
        <translation>Jedes Rack für sich, %1 insgesamt.</translation>
    </message>
    <message>
        <source>This measures %1, and says nothing of the fabric.</source>
        <translation>Dies misst %1 und sagt nichts über die Fabric.</translation>
    </message>
    <message>
        <source>A server&apos;s adapters do not add up in this figure. It also counts what stays on %1, so on few servers it exceeds one adapter&apos;s rate.</source>
        <translation>Die Adapter eines Servers addieren sich in dieser Zahl nicht. Sie zählt auch, was auf %1 bleibt, und übersteigt daher auf wenigen Servern die Rate eines Adapters.</translation>
    </message>
    <message>
        <source>None. All traffic between GPUs stays on %1.</source>
        <translation>Keine. Aller Verkehr zwischen GPUs bleibt auf %1.</translation>
    </message>
    <message>
        <source>%1 alone</source>
        <translation>Nur %1</translation>
    </message>
    <message>
        <source>Price as an option a second delivery, %1 months after the first, that brings the cluster to %2 GPUs. Its prices hold until then. State what is added, what must be recabled or replaced, and for how long the cluster stands still.</source>
        <translation>Bieten Sie als Option eine zweite Lieferung an, %1 Monate nach der ersten, die den Cluster auf %2 GPUs bringt. Ihre Preise gelten bis dahin. Geben Sie an, was hinzukommt, was umverkabelt oder ersetzt werden muss und wie lange der Cluster stillsteht.</translation>
    </message>
    <message>
        <source>The cluster runs the collective library of its GPUs (%1 or its like) as released, with no change to our code.</source>
        <translation>Der Cluster betreibt die Kollektivbibliothek seiner GPUs (%1 oder gleichwertig) wie veröffentlicht, ohne Änderung an unserem Code.</translation>
    </message>
    <message>
        <source>Scale-up: %3 or its like joins each %1 GPUs at %2 per GPU. It is apart from the scale-out fabric, and does not count towards the port speed.</source>
        <translation>Scale-up: %3 oder Gleichwertiges verbindet je %1 GPUs mit %2 je GPU. Es ist von der Scale-out-Fabric getrennt und zählt nicht zur Portrate.</translation>
    </message>
    <message>
        <source>No compute fabric is needed: all traffic between GPUs stays on %1.</source>
        <translation>Eine Compute-Fabric ist nicht nötig: Aller Verkehr zwischen GPUs bleibt auf %1.</translation>
    </message>
    <message>
        <source>The servers stand in %1 halls, %2 apart by fibre, with %3 links between the halls in all. State the optics, any gateways, and the buffers that keep those links at full speed.</source>
        <translation>Die Server stehen in %1 Hallen, %2 Glasfaser voneinander entfernt, mit insgesamt %3 Verbindungen zwischen den Hallen. Nennen Sie die Optiken, etwaige Gateways und die Puffer, die diese Verbindungen auf voller Rate halten.</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Option: growth to %1 GPUs, %2 months after the first delivery</source>
        <translation>Option: Ausbau auf %1 GPUs, %2 Monate nach der ersten Lieferung</translation>
    </message>
    <message>
        <source>The next server needs new leaves. Plan for that under Growth, on the Cost page.</source>
        <translation>Der nächste Server braucht neue Leaves. Planen Sie das unter „Ausbau“ auf der Seite „Kosten“.</translation>
    </message>
    <message>
        <source>Choose fewer GPUs or another server, or ask the site what it can add.</source>
        <translation>Wählen Sie weniger GPUs oder einen anderen Server, oder fragen Sie den Standort, was er zusätzlich liefern kann.</translation>
    </message>
    <message>
        <source>Those GPUs borrow a neighbour&apos;s port in their server, which slows every ring through them. Connect the ports.</source>
        <translation>Diese GPUs leihen sich den Port eines Nachbarn in ihrem Server, was jeden Ring durch sie bremst. Schließen Sie die Ports an.</translation>
    </message>
    <message>
        <source>%1, and it does not fit the hall</source>
        <translation>%1, und er passt nicht in die Halle</translation>
    </message>
    <message>
        <source>%1 joins all of its GPUs, so it needs no fabric.</source>
        <translation>%1 verbindet alle seine GPUs, daher braucht er keine Fabric.</translation>
    </message>
    <message>
        <source>Once it has grown, a rack draws up to %1, and the hall feeds %2.</source>
        <translation>Nach dem Ausbau nimmt ein Rack bis zu %1 auf, und die Halle liefert %2.</translation>
    </message>
    <message>
        <source>A rack draws up to %1, and the hall feeds %2.</source>
        <translation>Ein Rack nimmt bis zu %1 auf, und die Halle liefert %2.</translation>
    </message>
    <message>
        <source>Its later servers need liquid cooling, and the hall has only air.</source>
        <translation>Seine späteren Server brauchen Flüssigkeitskühlung, und die Halle hat nur Luft.</translation>
    </message>
    <message>
        <source>It needs liquid cooling, and the hall has only air.</source>
        <translation>Er braucht Flüssigkeitskühlung, und die Halle hat nur Luft.</translation>
    </message>
    <message>
        <source>Once it has grown, it needs up to %1, which is %2 over the power limit.</source>
        <translation>Nach dem Ausbau braucht er bis zu %1, also %2 mehr als die Leistungsgrenze.</translation>
    </message>
    <message>
        <source>This design does not fit the hall. %1</source>
        <translation>Dieser Entwurf passt nicht in die Halle. %1</translation>
    </message>
    <message>
        <source>Each copy of the model stays within %1, so no fabric is needed.</source>
        <translation>Jede Kopie des Modells bleibt innerhalb von %1, daher ist keine Fabric nötig.</translation>
    </message>
    <message>
        <source>%1 joins all of these GPUs, so the choice of fabric does not arise.</source>
        <translation>%1 verbindet alle diese GPUs, daher stellt sich die Frage der Fabric nicht.</translation>
    </message>
    <message>
        <source>Here, switches and optics are from %1.</source>
        <translation>Hier sind Switches und Optiken von %1.</translation>
    </message>
    <message>
        <source>Here, switches are from %1 and optics from others.</source>
        <translation>Hier sind die Switches von %1 und die Optiken von anderen.</translation>
    </message>
    <message>
        <source>Linked to the processor (1 or 0)</source>
        <translation>An den Prozessor gebunden (1 oder 0)</translation>
    </message>
    <message>
        <source>Command to load the GPUs</source>
        <translation>Befehl zum Belasten der GPUs</translation>
    </message>
    <message>
        <source>Channels on a pair of fibres</source>
        <translation>Kanäle auf einem Faserpaar</translation>
    </message>
    <message>
        <source>Command for the diagnostic</source>
        <translation>Befehl für die Diagnose</translation>
    </message>
    <message>
        <source>An engineer, with overheads</source>
        <translation>Ein Ingenieur, mit Nebenkosten</translation>
    </message>
    <message>
        <source>Lease of a pair of fibres</source>
        <translation>Miete eines Faserpaars</translation>
    </message>
    <message>
        <source>Front-end switch</source>
        <translation>Front-End-Switch</translation>
    </message>
    <message>
        <source>Option of perftest for GPU memory</source>
        <translation>Option von perftest für GPU-Speicher</translation>
    </message>
    <message>
        <source>Command to list the GPUs</source>
        <translation>Befehl zum Auflisten der GPUs</translation>
    </message>
    <message>
        <source>Other parts</source>
        <translation>Andere Teile</translation>
    </message>
    <message>
        <source>Collective library</source>
        <translation>Kollektivbibliothek</translation>
    </message>
    <message>
        <source>Otherwise like</source>
        <translation>Sonst wie</translation>
    </message>
    <message>
        <source>Line card</source>
        <translation>Linecard</translation>
    </message>
    <message>
        <source>Command to check its links</source>
        <translation>Befehl zum Prüfen ihrer Verbindungen</translation>
    </message>
    <message>
        <source>Maker</source>
        <translation>Hersteller</translation>
    </message>
    <message>
        <source>Manager&apos;s licence</source>
        <translation>Lizenz des Managers</translation>
    </message>
    <message>
        <source>Out-of-band switch</source>
        <translation>Out-of-Band-Switch</translation>
    </message>
    <message>
        <source>Platform</source>
        <translation>Plattform</translation>
    </message>
    <message>
        <source>Link between its GPUs</source>
        <translation>Verbindung zwischen ihren GPUs</translation>
    </message>
    <message>
        <source>Scheduled (1 or 0)</source>
        <translation>Scheduled (1 oder 0)</translation>
    </message>
    <message>
        <source>Its spine</source>
        <translation>Sein Spine</translation>
    </message>
    <message>
        <source>Only a spine (1 or 0)</source>
        <translation>Nur als Spine (1 oder 0)</translation>
    </message>
    <message>
        <source>Cages that lead only up</source>
        <translation>Schächte, die nur nach oben führen</translation>
    </message>
    <message>
        <source>Usual adapter</source>
        <translation>Üblicher Adapter</translation>
    </message>
    <message>
        <source>Second purchase</source>
        <translation>Zweiter Kauf</translation>
    </message>
    <message>
        <source>The fabric is scheduled: its switches spray cells over all links, send only against the receiving port&apos;s credits, and deliver in order.</source>
        <translation>Dies ist eine Scheduled Fabric: Ihre Switches verteilen Zellen über alle Verbindungen, senden nur gegen Credits des empfangenden Ports und liefern in Reihenfolge.</translation>
    </message>
    <message>
        <source>the scheduled fabric, from its public description</source>
        <translation>die Scheduled Fabric, nach ihrer öffentlichen Beschreibung</translation>
    </message>
    <message>
        <source>jams on the links between the halls</source>
        <translation>Staus auf den Verbindungen zwischen den Hallen</translation>
    </message>
    <message>
        <source>fully sharded within a server</source>
        <translation>innerhalb eines Servers voll verteilt</translation>
    </message>
    <message>
        <source>%1 wait</source>
        <translation>Warten auf %1</translation>
    </message>
    <message>
        <source>%1 joins all of these GPUs, so they need no fabric.</source>
        <translation>%1 verbindet alle diese GPUs, daher brauchen sie keine Fabric.</translation>
    </message>
    <message>
        <source>The planes do not meet, so traffic between them first crosses %1, which is taken to be free.</source>
        <translation>Die Ebenen treffen sich nicht, daher quert Verkehr zwischen ihnen zuerst %1, was als kostenlos gilt.</translation>
    </message>
    <message>
        <source>The later servers get a fabric of their own, so nothing is gained by buying spines for them now.</source>
        <translation>Die späteren Server bekommen eine eigene Fabric, daher bringt es nichts, jetzt Spines für sie zu kaufen.</translation>
    </message>
    <message>
        <source>The first fabric already has room to grow, so the two ways are the same.</source>
        <translation>Die erste Fabric hat schon Platz für den Ausbau, daher sind beide Wege gleich.</translation>
    </message>
    <message>
        <source>Over both purchases it saves %1.</source>
        <translation>Über beide Käufe spart das %1.</translation>
    </message>
    <message>
        <source>Over both purchases it costs %1 more.</source>
        <translation>Über beide Käufe kostet das %1 mehr.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln week(s)</source>
        <translation>
            <numerusform>%Ln Woche</numerusform>
            <numerusform>%Ln Wochen</numerusform>
        </translation>
    </message>
    <message>
        <source>The longest wait is %1, for %2. Renting as many GPUs until then would cost %3.</source>
        <translation>Die längste Wartezeit beträgt %1, für %2. Bis dahin ebenso viele GPUs zu mieten, würde %3 kosten.</translation>
    </message>
    <message>
        <source>The longest wait is %1, for %2. As long a part of the term is worth %3.</source>
        <translation>Die längste Wartezeit beträgt %1, für %2. Ein ebenso langer Teil der Laufzeit ist %3 wert.</translation>
    </message>
    <message>
        <source>After %1 months, a second purchase of %2 brings the cluster to %3 GPUs, which need up to %4.</source>
        <translation>Nach %1 Monaten bringt ein zweiter Kauf für %2 den Cluster auf %3 GPUs, die bis zu %4 brauchen.</translation>
    </message>
    <message>
        <source>The later servers cannot join the first fabric, so they get their own, and no job spans both.</source>
        <translation>Die späteren Server passen nicht an die erste Fabric. Sie bekommen eine eigene, und kein Job reicht über beide.</translation>
    </message>
    <message>
        <source>Parts that cost %1 are thrown away.</source>
        <translation>Teile, die %1 gekostet haben, werden ausgemustert.</translation>
    </message>
    <message>
        <source>Paid now</source>
        <translation>Jetzt gezahlt</translation>
    </message>
    <message>
        <source>Paid after %1 months</source>
        <translation>Nach %1 Monaten gezahlt</translation>
    </message>
    <message>
        <source>Both purchases</source>
        <translation>Beide Käufe</translation>
    </message>
    <message>
        <source>Switches now</source>
        <translation>Switches jetzt</translation>
    </message>
    <message>
        <source>Ports that stay free until then</source>
        <translation>Ports, die bis dahin frei bleiben</translation>
    </message>
    <message>
        <source>Parts that are thrown away</source>
        <translation>Ausgemusterte Teile</translation>
    </message>
    <message>
        <source>rack</source>
        <translation>Rack</translation>
    </message>
    <message>
        <source>%1 jobs at once need a server or rack each, and the cluster has %2.</source>
        <translation>%1 gleichzeitige Jobs brauchen je einen Server oder ein Rack, und der Cluster hat %2.</translation>
    </message>
    <message>
        <source>%1 GPUs need a fabric: %4 joins only the %2 in one %3. Choose a fabric or fewer GPUs.</source>
        <translation>%1 GPUs brauchen eine Fabric: %4 verbindet nur die %2 in einem %3. Wählen Sie eine Fabric oder weniger GPUs.</translation>
    </message>
    <message>
        <source>It cannot grow to %1 GPUs. %2</source>
        <translation>Der Ausbau auf %1 GPUs ist nicht möglich. %2</translation>
    </message>
    <message>
        <source>Wait for delivery</source>
        <translation>Wartezeit bis zur Lieferung</translation>
    </message>
    <message>
        <source>From the order until the slowest part arrives, by advertised and estimated lead times.</source>
        <translation>Von der Bestellung, bis das langsamste Teil eintrifft, nach beworbenen und geschätzten Lieferzeiten.</translation>
    </message>
    <message>
        <source>Cost of that wait</source>
        <translation>Kosten dieser Wartezeit</translation>
    </message>
    <message>
        <source>Renting as many GPUs until then, or owning them for as long where no cloud lists them. It is not part of the cost of ownership.</source>
        <translation>Die Miete ebenso vieler GPUs bis dahin, oder ihr Besitz für dieselbe Zeit, wo keine Cloud sie anbietet. Sie ist nicht Teil der Gesamtkosten.</translation>
    </message>
    <message>
        <source>Price of the growth</source>
        <translation>Preis des Ausbaus</translation>
    </message>
    <message>
        <source>The second purchase, at today&apos;s prices. All other figures are those of the first.</source>
        <translation>Der zweite Kauf, zu heutigen Preisen. Alle anderen Zahlen gelten für den ersten.</translation>
    </message>
    <message>
        <source>No design that can run the job keeps to the budget and the power limit, and suits the hall&apos;s racks and cooling. Raise the limits, or choose fewer GPUs, another server or a smaller model.</source>
        <translation>Kein Entwurf, der den Job ausführen kann, hält Budget und Leistungsgrenze ein und passt zu Racks und Kühlung der Halle. Erhöhen Sie die Grenzen, oder wählen Sie weniger GPUs, einen anderen Server oder ein kleineres Modell.</translation>
    </message>
    <message>
        <source>Hall %1</source>
        <translation>Halle %1</translation>
    </message>
    <message>
        <source>%1: %2 more</source>
        <translation>%1: %2 weitere</translation>
    </message>
    <message>
        <source>After %1 months</source>
        <translation>Nach %1 Monaten</translation>
    </message>
    <message>
        <source>Hall %1, %2 away</source>
        <translation>Halle %1, %2 entfernt</translation>
    </message>
    <message>
        <source>New Design from an Offer</source>
        <translation>Neuer Entwurf aus einem Angebot</translation>
    </message>
    <message>
        <source>&amp;GPUs</source>
        <translation>&amp;GPUs</translation>
    </message>
    <message>
        <source>&amp;Price of one server, %1</source>
        <translation>&amp;Preis eines Servers, %1</translation>
    </message>
    <message>
        <source>Delivery, &amp;weeks</source>
        <translation>Lieferung, &amp;Wochen</translation>
    </message>
    <message>
        <source>What you leave empty comes from the catalogue. The offer is compared on the same work, site and term as the design on show.</source>
        <translation>Was Sie leer lassen, kommt aus dem Katalog. Das Angebot wird mit derselben Arbeit, demselben Standort und derselben Laufzeit verglichen wie der gezeigte Entwurf.</translation>
    </message>
    <message>
        <source>Add offer</source>
        <translation>Angebot hinzufügen</translation>
    </message>
    <message>
        <source>The catalogue has no fabric for this server and this maker. Choose another maker.</source>
        <translation>Der Katalog hat keine Fabric für diesen Server und diesen Hersteller. Wählen Sie einen anderen Hersteller.</translation>
    </message>
    <message>
        <source>Another server…</source>
        <translation>Ein anderer Server…</translation>
    </message>
    <message>
        <source>Add Server</source>
        <translation>Server hinzufügen</translation>
    </message>
    <message>
        <source>What is it called?</source>
        <translation>Wie heißt er?</translation>
    </message>
    <message>
        <source>Which GPU does it have?</source>
        <translation>Welche GPU hat er?</translation>
    </message>
    <message>
        <source>How many GPUs?</source>
        <translation>Wie viele GPUs?</translation>
    </message>
    <message>
        <source>How many adapters for the fabric?</source>
        <translation>Wie viele Adapter für die Fabric?</translation>
    </message>
    <message>
        <source>One for each GPU</source>
        <translation>Einer je GPU</translation>
    </message>
    <message>
        <source>One for two GPUs</source>
        <translation>Einer für zwei GPUs</translation>
    </message>
    <message>
        <source>One for four GPUs</source>
        <translation>Einer für vier GPUs</translation>
    </message>
    <message>
        <source>One for the server</source>
        <translation>Einer für den Server</translation>
    </message>
    <message>
        <source>How fast is each?</source>
        <translation>Wie schnell ist jeder?</translation>
    </message>
    <message>
        <source>Are they in its price?</source>
        <translation>Sind sie im Preis enthalten?</translation>
    </message>
    <message>
        <source>No, they are bought apart</source>
        <translation>Nein, sie werden getrennt gekauft</translation>
    </message>
    <message>
        <source>Yes: %1</source>
        <translation>Ja: %1</translation>
    </message>
    <message>
        <source>How is it cooled?</source>
        <translation>Wie wird er gekühlt?</translation>
    </message>
    <message>
        <source>By air</source>
        <translation>Mit Luft</translation>
    </message>
    <message>
        <source>By liquid</source>
        <translation>Mit Flüssigkeit</translation>
    </message>
    <message>
        <source>How high is it?</source>
        <translation>Wie hoch ist er?</translation>
    </message>
    <message>
        <source>%1 rack units</source>
        <translation>%1 Höheneinheiten</translation>
    </message>
    <message>
        <source>What does it draw at most, in kW?</source>
        <translation>Was nimmt er höchstens auf, in kW?</translation>
    </message>
    <message>
        <source>Estimated from its GPUs</source>
        <translation>Aus seinen GPUs geschätzt</translation>
    </message>
    <message>
        <source>What does one cost, in %1?</source>
        <translation>Was kostet einer, in %1?</translation>
    </message>
    <message>
        <source>Not known yet</source>
        <translation>Noch nicht bekannt</translation>
    </message>
    <message>
        <source>How many weeks until delivery?</source>
        <translation>Wie viele Wochen bis zur Lieferung?</translation>
    </message>
    <message>
        <source>As usual for servers</source>
        <translation>Wie bei Servern üblich</translation>
    </message>
    <message>
        <source>Add server</source>
        <translation>Server hinzufügen</translation>
    </message>
    <message>
        <source>Prices and Parts from the File</source>
        <translation>Preise und Teile aus der Datei</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Übernehmen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln price(s) would change.</source>
        <translation>
            <numerusform>%Ln Preis würde sich ändern.</numerusform>
            <numerusform>%Ln Preise würden sich ändern.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln part(s) would be added.</source>
        <translation>
            <numerusform>%Ln Teil käme hinzu.</numerusform>
            <numerusform>%Ln Teile kämen hinzu.</numerusform>
        </translation>
    </message>
    <message>
        <source>The catalogue already has all that this file says.</source>
        <translation>Der Katalog enthält schon alles, was diese Datei sagt.</translation>
    </message>
    <message>
        <source>From the file</source>
        <translation>Aus der Datei</translation>
    </message>
    <message>
        <source>%1, your own</source>
        <translation>%1, Ihr eigener</translation>
    </message>
    <message>
        <source>A new part</source>
        <translation>Ein neues Teil</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) not used:</source>
        <translation>
            <numerusform>%Ln Zeile nicht verwendet:</numerusform>
            <numerusform>%Ln Zeilen nicht verwendet:</numerusform>
        </translation>
    </message>
    <message>
        <source>Rows that are not used</source>
        <translation>Nicht verwendete Zeilen</translation>
    </message>
    <message>
        <source>Load price list</source>
        <translation>Preisliste laden</translation>
    </message>
    <message>
        <source>The design already has the GPUs that the cluster is to grow to, so there is no second purchase.</source>
        <translation>Der Entwurf hat schon die GPUs, auf die der Cluster wachsen soll, daher gibt es keinen zweiten Kauf.</translation>
    </message>
    <message>
        <source>%1 GPUs fit one server or rack, so there is no fabric for the traffic to cross. Give --gpus more than %2.</source>
        <translation>%1 GPUs passen in einen Server oder ein Rack, daher gibt es keine Fabric, die der Verkehr queren könnte. Geben Sie bei --gpus mehr als %2 an.</translation>
    </message>
    <message>
        <source>Three offers for one hall</source>
        <translation>Drei Angebote für eine Halle</translation>
    </message>
    <message>
        <source>With the spines bought now, %1 is paid %2 months earlier.</source>
        <translation>Werden die Spines jetzt gekauft, sind %1 schon %2 Monate früher fällig.</translation>
    </message>
    <message>
        <source>%1 flows between the halls</source>
        <translation>%1 Flüsse zwischen den Hallen</translation>
    </message>
    <message>
        <source>The job spans the halls, and more traffic crosses between them than their links carry.</source>
        <translation>Der Job reicht über die Hallen, und zwischen ihnen fließt mehr Verkehr, als ihre Verbindungen tragen.</translation>
    </message>
    <message>
        <source>For topology/block. Each rack is a block.</source>
        <translation>Für topology/block. Jedes Rack ist ein Block.</translation>
    </message>
    <message>
        <source>Add more links</source>
        <translation>Mehr Verbindungen</translation>
    </message>
    <message>
        <source>Total power, MW</source>
        <translation>Gesamtleistung, MW</translation>
    </message>
    <message>
        <source>Copper cable (DAC or ACC)</source>
        <translation>Kupferkabel (DAC oder ACC)</translation>
    </message>
    <message>
        <source>$GID is the index of the port&apos;s RoCE v2 address, as ibv_devinfo -v lists it</source>
        <translation>$GID ist der Index der RoCE-v2-Adresse des Ports, wie ibv_devinfo -v ihn auflistet</translation>
    </message>
    <message>
        <source>Within each hall, the oversubscription is no worse than %1. State it for each tier.</source>
        <translation>Innerhalb jeder Halle ist die Überbuchung nicht schlechter als %1. Geben Sie sie für jede Stufe an.</translation>
    </message>
    <message>
        <source>The upper tiers are sized for %1 GPUs from the start, so that no link moves when the cluster grows.</source>
        <translation>Die oberen Stufen sind von Anfang an für %1 GPUs bemessen, damit beim Ausbau keine Verbindung umgesteckt wird.</translation>
    </message>
    <message>
        <source>Longest link within a hall</source>
        <translation>Längste Verbindung in einer Halle</translation>
    </message>
    <message>
        <source>The hall cools by air alone, so no device may need liquid.</source>
        <translation>Die Halle kühlt nur mit Luft, daher darf kein Gerät Flüssigkeit brauchen.</translation>
    </message>
    <message>
        <source>With the second delivery, the equipment is expected to need up to %1.</source>
        <translation>Mit der zweiten Lieferung brauchen die Geräte voraussichtlich bis zu %1.</translation>
    </message>
    <message>
        <source>%1, and it will outgrow the hall</source>
        <translation>%1, und der Ausbau passt nicht in die Halle</translation>
    </message>
    <message>
        <source>This design fits the hall today, but will outgrow it. %1</source>
        <translation>Dieser Entwurf passt heute in die Halle, nach dem Ausbau aber nicht mehr. %1</translation>
    </message>
    <message>
        <source>A design that fails the need cannot be recommended. Try another size, server or network, or change the need.</source>
        <translation>Ein Entwurf, der den Bedarf verfehlt, kann nicht empfohlen werden. Versuchen Sie eine andere Größe, einen anderen Server oder ein anderes Netz, oder ändern Sie den Bedarf.</translation>
    </message>
    <message>
        <source>The first purchase fits for %1, but not the growth. Grow less, or ask the site what it can add.</source>
        <translation>Bei %1 passt der erste Kauf, aber nicht der Ausbau. Wachsen Sie weniger, oder fragen Sie den Standort, was er zusätzlich liefern kann.</translation>
    </message>
    <message>
        <source>That includes more leaves, which the servers of both purchases will share.</source>
        <translation>Darin sind weitere Leaves enthalten, die sich die Server beider Käufe teilen.</translation>
    </message>
    <message>
        <source>It spares moving %1 links, for which the cluster would have to stop.</source>
        <translation>Es erspart das Umstecken von %1 Verbindungen, für das der Cluster anhalten müsste.</translation>
    </message>
    <message>
        <source>%1 links of the fabric must be moved or recabled.</source>
        <translation>%1 Verbindungen der Fabric müssen umgesteckt oder neu verkabelt werden.</translation>
    </message>
    <message>
        <source>No link of the fabric has to move.</source>
        <translation>Keine Verbindung der Fabric muss umgesteckt werden.</translation>
    </message>
    <message>
        <source>Links to move or recable</source>
        <translation>Umzusteckende Verbindungen</translation>
    </message>
    <message>
        <source>%1, the usual Ethernet</source>
        <translation>%1, das übliche Ethernet</translation>
    </message>
    <message>
        <source>Each server has %1 × %2 and draws up to %3, with adapters of %4.</source>
        <translation>Jeder Server hat %1 × %2 und nimmt bis zu %3 auf, mit Adaptern von %4.</translation>
    </message>
    <message>
        <source>Give its price without those adapters, which are listed apart.</source>
        <translation>Geben Sie seinen Preis ohne diese Adapter an, die getrennt aufgeführt werden.</translation>
    </message>
    <message>
        <source>Its price includes those adapters.</source>
        <translation>Sein Preis enthält diese Adapter.</translation>
    </message>
    <message>
        <source>The usual switch is %1.</source>
        <translation>Der übliche Switch ist %1.</translation>
    </message>
    <message>
        <source>Mix of jobs</source>
        <translation>Job-Mix</translation>
    </message>
    <message>
        <source>All that the cluster will run: a preset, a table of jobs, or the output of Slurm&apos;s sacct. Designs are ranked on it.</source>
        <translation>Alles, was der Cluster ausführen wird: eine Vorlage, eine Tabelle von Jobs oder die Ausgabe von Slurms sacct. Entwürfe werden danach gereiht.</translation>
    </message>
    <message>
        <source>Only this job</source>
        <translation>Nur dieser Job</translation>
    </message>
    <message>
        <source>A job needs a name of 1 to 80 characters.</source>
        <translation>Ein Job braucht einen Namen von 1 bis 80 Zeichen.</translation>
    </message>
    <message>
        <source>Its share of the GPU-hours must be above zero.</source>
        <translation>Sein Anteil an den GPU-Stunden muss über null liegen.</translation>
    </message>
    <message>
        <source>A job runs on 1 to %1 GPUs.</source>
        <translation>Ein Job läuft auf 1 bis %1 GPUs.</translation>
    </message>
    <message>
        <source>A job lasts longer than zero and at most %1 hours.</source>
        <translation>Ein Job dauert länger als null und höchstens %1 Stunden.</translation>
    </message>
    <message>
        <source>A job has no setting named %1.</source>
        <translation>Ein Job hat keine Einstellung namens %1.</translation>
    </message>
    <message>
        <source>A mix has at most %1 jobs, and this one has %2. Merge those of like size.</source>
        <translation>Ein Mix hat höchstens %1 Jobs, und dieser hat %2. Fassen Sie ähnlich große zusammen.</translation>
    </message>
    <message>
        <source>Job %1, %2: %3</source>
        <translation>Job %1, %2: %3</translation>
    </message>
    <message>
        <source>expected one of %1, or a file of jobs, found %2.</source>
        <translation>erwartet wurde eines von %1 oder eine Datei mit Jobs, gefunden wurde %2.</translation>
    </message>
    <message>
        <source>Pre-training, dense</source>
        <translation>Vortraining, dicht</translation>
    </message>
    <message>
        <source>Pre-training, experts</source>
        <translation>Vortraining, Experten</translation>
    </message>
    <message>
        <source>Experiments</source>
        <translation>Experimente</translation>
    </message>
    <message>
        <source>Fine-tuning</source>
        <translation>Feinabstimmung</translation>
    </message>
    <message>
        <source>Small jobs</source>
        <translation>Kleine Jobs</translation>
    </message>
    <message>
        <source>Reinforcement learning, updates</source>
        <translation>Reinforcement Learning, Updates</translation>
    </message>
    <message>
        <source>Reinforcement learning, rollouts</source>
        <translation>Reinforcement Learning, Rollouts</translation>
    </message>
    <message>
        <source>Serving, dense</source>
        <translation>Serving, dicht</translation>
    </message>
    <message>
        <source>Serving, experts</source>
        <translation>Serving, Experten</translation>
    </message>
    <message>
        <source>A research lab</source>
        <translation>Forschungslabor</translation>
    </message>
    <message>
        <source>An enterprise</source>
        <translation>Unternehmen</translation>
    </message>
    <message>
        <source>A university</source>
        <translation>Universität</translation>
    </message>
    <message>
        <source>A GPU cloud</source>
        <translation>GPU-Cloud</translation>
    </message>
    <message>
        <source>Inference</source>
        <translation>Inferenz</translation>
    </message>
    <message>
        <source>The budget is</source>
        <translation>Das Budget gilt</translation>
    </message>
    <message>
        <source>Whether a budget limits the purchase price, or the cost of ownership.</source>
        <translation>Ob ein Budget den Kaufpreis oder die Gesamtkosten begrenzt.</translation>
    </message>
    <message>
        <source>For the purchase</source>
        <translation>Für den Kauf</translation>
    </message>
    <message>
        <source>For the whole term</source>
        <translation>Für die ganze Laufzeit</translation>
    </message>
    <message>
        <source>%1 has %2 jobs. A mix has 1 to %3.</source>
        <translation>%1 hat %2 Jobs. Ein Mix hat 1 bis %3.</translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <translation>%1, %2: %3</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, Zeile %2: %3</translation>
    </message>
    <message>
        <source>sacct has cut the resources short. Run it again with -P.</source>
        <translation>sacct hat die Ressourcen abgeschnitten. Führen Sie es erneut mit -P aus.</translation>
    </message>
    <message>
        <source>expected a time such as 1-02:30:00, found %1.</source>
        <translation>erwartet wurde eine Zeit wie 1-02:30:00, gefunden wurde %1.</translation>
    </message>
    <message>
        <source>Run: sacct -a -X -P -S now-90days -o JobID,AllocTRES,Elapsed</source>
        <translation>Führen Sie aus: sacct -a -X -P -S now-90days -o JobID,AllocTRES,Elapsed</translation>
    </message>
    <message>
        <source>%1 does not give both the GPUs and the time of its jobs. %2</source>
        <translation>%1 nennt nicht sowohl die GPUs als auch die Zeit seiner Jobs. %2</translation>
    </message>
    <message>
        <source>No job in %1 has run on a GPU. %2</source>
        <translation>Kein Job in %1 lief auf einer GPU. %2</translation>
    </message>
    <message>
        <source>Jobs of up to 8 GPUs</source>
        <translation>Jobs mit bis zu 8 GPUs</translation>
    </message>
    <message>
        <source>Jobs of %1 to %2 GPUs</source>
        <translation>Jobs mit %1 bis %2 GPUs</translation>
    </message>
    <message>
        <source>Recommended</source>
        <translation>Empfohlen</translation>
    </message>
    <message>
        <source>Cheapest for this work</source>
        <translation>Am billigsten für diese Arbeit</translation>
    </message>
    <message>
        <source>The makers&apos; standard</source>
        <translation>Standard der Hersteller</translation>
    </message>
    <message>
        <source>It is out of reach.</source>
        <translation>Er ist außer Reichweite.</translation>
    </message>
    <message>
        <source>%1 GPUs, %2</source>
        <translation>%1 GPUs, %2</translation>
    </message>
    <message>
        <source>%1 on the servers</source>
        <translation>%1 bei den Servern</translation>
    </message>
    <message>
        <source>%1 on the network</source>
        <translation>%1 beim Netz</translation>
    </message>
    <message>
        <source>%1 on running costs</source>
        <translation>%1 bei den laufenden Kosten</translation>
    </message>
    <message>
        <source>If jobs are scattered over the cluster</source>
        <translation>Wenn Jobs über den Cluster verstreut sind</translation>
    </message>
    <message>
        <source>Of the GPU-hours</source>
        <translation>Von den GPU-Stunden</translation>
    </message>
    <message>
        <source>Lost to the network</source>
        <translation>An das Netz verloren</translation>
    </message>
    <message>
        <source>That is, over the term</source>
        <translation>Das sind über die Laufzeit</translation>
    </message>
    <message>
        <source>Its lead rests on staff costs, which are only estimated.</source>
        <translation>Sein Vorsprung beruht auf Personalkosten, die nur geschätzt sind.</translation>
    </message>
    <message>
        <source>The figures below are for one of these models, on the whole cluster.</source>
        <translation>Die Zahlen unten gelten für eines dieser Modelle, auf dem ganzen Cluster.</translation>
    </message>
    <message>
        <source>over the term</source>
        <translation>über die Laufzeit</translation>
    </message>
    <message>
        <source>What we run</source>
        <translation>Was wir ausführen</translation>
    </message>
    <message numerus="yes">
        <source>A mix of %Ln job(s)</source>
        <translation>
            <numerusform>Ein Mix aus %Ln Job</numerusform>
            <numerusform>Ein Mix aus %Ln Jobs</numerusform>
        </translation>
    </message>
    <message>
        <source>of up to %1 GPUs each</source>
        <translation>mit je bis zu %1 GPUs</translation>
    </message>
    <message>
        <source>Scatter the job</source>
        <translation>Job verstreuen</translation>
    </message>
    <message>
        <source>Scatter it, on 3:1</source>
        <translation>Verstreuen, bei 3:1</translation>
    </message>
    <message>
        <source>Scatter it, untuned</source>
        <translation>Verstreuen, ungetunt</translation>
    </message>
    <message>
        <source>The job %1 of the mix cannot run. %2</source>
        <translation>Der Job %1 des Mixes kann nicht laufen. %2</translation>
    </message>
    <message>
        <source>This design serves one model, so no jobs come and go. For a week of several services, choose Training, and then the mix “Inference”.</source>
        <translation>Dieser Entwurf bedient ein Modell, daher kommen und gehen keine Jobs. Für eine Woche mit mehreren Diensten wählen Sie Training und dann den Mix „Inferenz“.</translation>
    </message>
    <message>
        <source>On the work you expect alone: %1.</source>
        <translation>Allein nach der erwarteten Arbeit: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s) running, %1 waiting.</source>
        <translation>
            <numerusform>%Ln Job läuft, %1 warten.</numerusform>
            <numerusform>%Ln Jobs laufen, %1 warten.</numerusform>
        </translation>
    </message>
    <message>
        <source>A link is flapping.</source>
        <translation>Eine Verbindung flattert.</translation>
    </message>
    <message>
        <source>%1 loses %2.</source>
        <translation>%1 verliert %2.</translation>
    </message>
    <message>
        <source>%1, %2:00</source>
        <translation>%1, %2:00</translation>
    </message>
    <message>
        <source>lost to the network so far</source>
        <translation>bisher an das Netz verloren</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>Jobs</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verlust</translation>
    </message>
    <message>
        <source>Hour of the week</source>
        <translation>Stunde der Woche</translation>
    </message>
    <message>
        <source>Jobs running</source>
        <translation>Laufende Jobs</translation>
    </message>
    <message>
        <source>Lost to the network, %1</source>
        <translation>An das Netz verloren, %1</translation>
    </message>
    <message>
        <source>Mix of Jobs</source>
        <translation>Job-Mix</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>Batch</translation>
    </message>
    <message>
        <source>Hours</source>
        <translation>Stunden</translation>
    </message>
    <message>
        <source>GPUs and hours are those of one such job. The shares are of the GPU-hours, and need not add up to 100.</source>
        <translation>GPUs und Stunden gelten für einen solchen Job. Die Anteile beziehen sich auf die GPU-Stunden und müssen nicht 100 ergeben.</translation>
    </message>
    <message>
        <source>As usual at its size</source>
        <translation>Wie bei seiner Größe üblich</translation>
    </message>
    <message>
        <source>As the design</source>
        <translation>Wie der Entwurf</translation>
    </message>
    <message>
        <source>usual</source>
        <translation>üblich</translation>
    </message>
    <message>
        <source>Add a job</source>
        <translation>Job hinzufügen</translation>
    </message>
    <message>
        <source>Change the mix of jobs</source>
        <translation>Job-Mix ändern</translation>
    </message>
    <message>
        <source>Jobs on %1 GPUs</source>
        <translation>Jobs auf %1 GPUs</translation>
    </message>
    <message>
        <source>%1 has the column %2, which no job has. Did you mean %3?</source>
        <translation>%1 hat die Spalte %2, die kein Job hat. Meinten Sie %3?</translation>
    </message>
    <message>
        <source>It has fewer columns than the header.</source>
        <translation>Sie hat weniger Spalten als die Kopfzeile.</translation>
    </message>
    <message>
        <source>As fast on this work</source>
        <translation>Ebenso schnell bei dieser Arbeit</translation>
    </message>
    <message>
        <source>It is the cheapest design that is as fast as any within your limits.</source>
        <translation>Er ist der billigste Entwurf, der so schnell ist wie jeder andere innerhalb Ihrer Grenzen.</translation>
    </message>
    <message>
        <source>The recommendation also weighs other work, failed switches and the evidence.</source>
        <translation>Die Empfehlung wägt auch andere Arbeit, ausgefallene Switches und die Belege ab.</translation>
    </message>
    <message>
        <source>Payments, %</source>
        <translation>Zahlungen, %</translation>
    </message>
    <message>
        <source>The shares of the price that are paid on order, on delivery and on acceptance.</source>
        <translation>Die Anteile des Preises, die bei Bestellung, Lieferung und Abnahme gezahlt werden.</translation>
    </message>
    <message>
        <source>expected three shares that add up to 100, such as 30/50/20, found %1.</source>
        <translation>erwartet wurden drei Anteile mit der Summe 100, etwa 30/50/20, gefunden wurde %1.</translation>
    </message>
    <message>
        <source>Discount rate, %</source>
        <translation>Kalkulationszins, %</translation>
    </message>
    <message>
        <source>What money costs you in a year. It turns later payments into today&apos;s money.</source>
        <translation>Was Geld Sie im Jahr kostet. Damit werden spätere Zahlungen auf heute abgezinst.</translation>
    </message>
    <message>
        <source>Lease rate, %</source>
        <translation>Leasingzins, %</translation>
    </message>
    <message>
        <source>The effective yearly interest in a lease&apos;s payments.</source>
        <translation>Der effektive Jahreszins in den Leasingraten.</translation>
    </message>
    <message>
        <source>Resale, %</source>
        <translation>Restwert, %</translation>
    </message>
    <message>
        <source>What the equipment sells for at the end of the term, as a share of its price.</source>
        <translation>Der Erlös für die Geräte am Ende der Laufzeit, als Anteil ihres Preises.</translation>
    </message>
    <message>
        <source>The cluster is</source>
        <translation>Der Cluster ist</translation>
    </message>
    <message>
        <source>A cloud&apos;s cluster is simulated like your own. Its price for each GPU and hour takes the place of all other costs.</source>
        <translation>Der Cluster einer Cloud wird wie ein eigener simuliert. Sein Preis je GPU und Stunde ersetzt alle anderen Kosten.</translation>
    </message>
    <message>
        <source>Our own</source>
        <translation>Unser eigener</translation>
    </message>
    <message>
        <source>Reserved at a cloud</source>
        <translation>Bei einer Cloud reserviert</translation>
    </message>
    <message>
        <source>%1 of the price on demand</source>
        <translation>%1 des Preises auf Abruf</translation>
    </message>
    <message>
        <source>Included in the rent</source>
        <translation>In der Miete enthalten</translation>
    </message>
    <message>
        <source>Reservation</source>
        <translation>Reservierung</translation>
    </message>
    <message>
        <source>%1 GPUs for every hour of the term, at %2 each</source>
        <translation>%1 GPUs für jede Stunde der Laufzeit, zu je %2</translation>
    </message>
    <message>
        <source>Rent of %1</source>
        <translation>Miete von %1</translation>
    </message>
    <message>
        <source>In the rent</source>
        <translation>In der Miete</translation>
    </message>
    <message>
        <source>None. The rent is %1 over the term</source>
        <translation>Keiner. Die Miete beträgt %1 über die Laufzeit</translation>
    </message>
    <message>
        <source>Buying</source>
        <translation>Der Kauf</translation>
    </message>
    <message>
        <source>Leasing</source>
        <translation>Leasing</translation>
    </message>
    <message>
        <source>A reservation</source>
        <translation>Eine Reservierung</translation>
    </message>
    <message>
        <source>Renting on demand</source>
        <translation>Miete auf Abruf</translation>
    </message>
    <message>
        <source>Renting on demand costs least however busy the GPUs are.</source>
        <translation>Miete auf Abruf kostet bei jeder Auslastung am wenigsten.</translation>
    </message>
    <message>
        <source>Some prices are missing, so the ways to pay cannot be weighed against each other.</source>
        <translation>Einige Preise fehlen, daher lassen sich die Finanzierungsarten nicht gegeneinander abwägen.</translation>
    </message>
    <message>
        <source>%1 costs least: %2 in today&apos;s money, at a discount rate of %3.</source>
        <translation>%1 kostet am wenigsten: %2 als Barwert, bei einem Kalkulationszins von %3.</translation>
    </message>
    <message>
        <source>%1 costs the same.</source>
        <translation>%1 kostet gleich viel.</translation>
    </message>
    <message>
        <source>%1 comes next, and costs %2 more.</source>
        <translation>%1 folgt und kostet %2 mehr.</translation>
    </message>
    <message>
        <source>%1 costs least at a discount rate above %2.</source>
        <translation>%1 kostet bei einem Kalkulationszins über %2 am wenigsten.</translation>
    </message>
    <message>
        <source>%1 costs least at a discount rate below %2.</source>
        <translation>%1 kostet bei einem Kalkulationszins unter %2 am wenigsten.</translation>
    </message>
    <message>
        <source>Taxes are left out, and prices and rents stay as they are today.</source>
        <translation>Steuern sind nicht berücksichtigt, und Preise und Mieten bleiben wie heute.</translation>
    </message>
    <message>
        <source>Rent is paid at the end of each month.</source>
        <translation>Die Miete wird am Ende jedes Monats gezahlt.</translation>
    </message>
    <message>
        <source>The cluster is accepted in month %1 after the order, and every way pays for the same %2 months from then on.</source>
        <translation>Der Cluster wird im Monat %1 nach der Bestellung abgenommen, und jede Finanzierungsart bezahlt dieselben %2 Monate danach.</translation>
    </message>
    <message>
        <source>The second purchase comes after the term, so it is left out.</source>
        <translation>Der zweite Kauf liegt nach der Laufzeit und ist daher nicht enthalten.</translation>
    </message>
    <message>
        <source>Payment is in stages: %1 on order, %2 on delivery and %3 on acceptance.</source>
        <translation>Gezahlt wird in Raten: %1 bei Bestellung, %2 bei Lieferung und %3 bei Abnahme.</translation>
    </message>
    <message>
        <source>Way to pay</source>
        <translation>Finanzierung</translation>
    </message>
    <message>
        <source>In the first year</source>
        <translation>Im ersten Jahr</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>Insgesamt</translation>
    </message>
    <message>
        <source>In today&apos;s money</source>
        <translation>Barwert</translation>
    </message>
    <message>
        <source>Capital cost</source>
        <translation>Investition</translation>
    </message>
    <message>
        <source>Operating cost</source>
        <translation>Betriebskosten</translation>
    </message>
    <message>
        <source>Resale</source>
        <translation>Restwert</translation>
    </message>
    <message>
        <source>Buy, in all</source>
        <translation>Kauf, insgesamt</translation>
    </message>
    <message>
        <source>Lease, with operating cost</source>
        <translation>Leasing, mit Betriebskosten</translation>
    </message>
    <message>
        <source>Depreciation (no cash)</source>
        <translation>Abschreibung (keine Zahlung)</translation>
    </message>
    <message>
        <source>From the order</source>
        <translation>Ab der Bestellung</translation>
    </message>
    <message>
        <source>Year %1</source>
        <translation>Jahr %1</translation>
    </message>
    <message>
        <source>Cash paid so far</source>
        <translation>Bisher gezahlt</translation>
    </message>
    <message>
        <source>Cash paid so far, by months from the order</source>
        <translation>Bisher gezahlt, nach Monaten ab der Bestellung</translation>
    </message>
    <message>
        <source>%1, of the %2 it wants</source>
        <translation>%1 von gewünschten %2</translation>
    </message>
    <message>
        <source>The price of a GPU-hour is missing.</source>
        <translation>Der Preis einer GPU-Stunde fehlt.</translation>
    </message>
    <message>
        <source>Every hour is billed, at %1 for each GPU (%2, %3).</source>
        <translation>Jede Stunde wird berechnet, mit %1 je GPU (%2, %3).</translation>
    </message>
    <message>
        <source>The provider&apos;s fabric is taken to be as its offer says, and every hour is billed even if it is slower.</source>
        <translation>Das Netz des Anbieters wird so angenommen, wie es angeboten ist, und jede Stunde wird berechnet, auch wenn es langsamer ist.</translation>
    </message>
    <message>
        <source>Put the acceptance tests in the contract.</source>
        <translation>Die Abnahmetests in den Vertrag aufnehmen.</translation>
    </message>
    <message>
        <source>One provider, until the term ends.</source>
        <translation>Ein Anbieter, bis zum Ende der Laufzeit.</translation>
    </message>
    <message>
        <source>Every hour of the term is owed, and your data lies with the provider.</source>
        <translation>Jede Stunde der Laufzeit ist geschuldet, und Ihre Daten liegen beim Anbieter.</translation>
    </message>
    <message>
        <source>The provider runs the hall and the network.</source>
        <translation>Der Anbieter betreibt die Halle und das Netz.</translation>
    </message>
    <message>
        <source>That needs a new contract. Nothing is left to sell.</source>
        <translation>Dafür braucht es einen neuen Vertrag. Zu verkaufen bleibt nichts.</translation>
    </message>
    <message>
        <source>Only if the provider has room on the same fabric.</source>
        <translation>Nur wenn der Anbieter im selben Netz Platz hat.</translation>
    </message>
    <message>
        <source>With your discount rate and the resale counted, the work costs less on %1.</source>
        <translation>Mit Ihrem Kalkulationszins und dem Restwert gerechnet kostet die Arbeit auf %1 weniger.</translation>
    </message>
    <message>
        <source>It is the only design that meets the need. Its rent is %1 over the term.</source>
        <translation>Es ist der einzige Entwurf, der den Bedarf deckt. Seine Miete beträgt %1 über die Laufzeit.</translation>
    </message>
    <message>
        <source>The tinted cells can be changed. Amounts are in %1.</source>
        <translation>Die getönten Zellen lassen sich ändern. Beträge sind in %1.</translation>
    </message>
    <message>
        <source>Discount rate, a year</source>
        <translation>Kalkulationszins, im Jahr</translation>
    </message>
    <message>
        <source>Lease rate, a year</source>
        <translation>Leasingzins, im Jahr</translation>
    </message>
    <message>
        <source>Resale at the end of the term</source>
        <translation>Restwert am Ende der Laufzeit</translation>
    </message>
    <message>
        <source>Hours in which the GPUs have work</source>
        <translation>Stunden, in denen die GPUs Arbeit haben</translation>
    </message>
    <message>
        <source>Term, in months</source>
        <translation>Laufzeit, in Monaten</translation>
    </message>
    <message>
        <source>Months from an order to its acceptance</source>
        <translation>Monate von der Bestellung bis zur Abnahme</translation>
    </message>
    <message>
        <source>Paid on order</source>
        <translation>Bei Bestellung gezahlt</translation>
    </message>
    <message>
        <source>Paid on acceptance</source>
        <translation>Bei Abnahme gezahlt</translation>
    </message>
    <message>
        <source>Paid on delivery, a month before the acceptance</source>
        <translation>Bei Lieferung gezahlt, einen Monat vor der Abnahme</translation>
    </message>
    <message>
        <source>The first purchase</source>
        <translation>Der erste Kauf</translation>
    </message>
    <message>
        <source>The second purchase</source>
        <translation>Der zweite Kauf</translation>
    </message>
    <message>
        <source>Month of the order</source>
        <translation>Monat der Bestellung</translation>
    </message>
    <message>
        <source>A GPU-hour, reserved</source>
        <translation>Eine GPU-Stunde, reserviert</translation>
    </message>
    <message>
        <source>A GPU-hour, on demand</source>
        <translation>Eine GPU-Stunde, auf Abruf</translation>
    </message>
    <message>
        <source>%1, each month</source>
        <translation>%1, je Monat</translation>
    </message>
    <message>
        <source>Electricity while idle</source>
        <translation>Strom im Leerlauf</translation>
    </message>
    <message>
        <source>Further electricity for a month of work</source>
        <translation>Weiterer Strom für einen Monat Arbeit</translation>
    </message>
    <message>
        <source>Months of support in the servers&apos; price</source>
        <translation>Monate Support im Preis der Server</translation>
    </message>
    <message>
        <source>The servers&apos; support after that, each month</source>
        <translation>Support der Server danach, je Monat</translation>
    </message>
    <message>
        <source>Depreciation, each month</source>
        <translation>Abschreibung, je Monat</translation>
    </message>
    <message>
        <source>Lease payment, each month</source>
        <translation>Leasingrate, je Monat</translation>
    </message>
    <message>
        <source>Month</source>
        <translation>Monat</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>Jahr</translation>
    </message>
    <message>
        <source>%1, so far</source>
        <translation>%1, bisher</translation>
    </message>
    <message>
        <source>Months of %1</source>
        <translation>Monate von %1</translation>
    </message>
    <message>
        <source>From the order, in %1</source>
        <translation>Ab der Bestellung, in %1</translation>
    </message>
    <message>
        <source>Years</source>
        <translation>Jahre</translation>
    </message>
    <message>
        <source>In all, %1</source>
        <translation>Insgesamt, %1</translation>
    </message>
    <message>
        <source>In today&apos;s money, %1</source>
        <translation>Barwert, %1</translation>
    </message>
    <message>
        <source>Prices are missing</source>
        <translation>Preise fehlen</translation>
    </message>
    <message>
        <source>The term now ends after the last month of the tables, so these sums are too low.</source>
        <translation>Die Laufzeit endet jetzt nach dem letzten Monat der Tabellen, daher sind diese Summen zu niedrig.</translation>
    </message>
    <message>
        <source>For A, at the assumptions as they were exported:</source>
        <translation>Für A, mit den Annahmen zur Zeit des Exports:</translation>
    </message>
    <message>
        <source>Cash paid so far for A, by month</source>
        <translation>Bisher für A gezahlt, nach Monaten</translation>
    </message>
    <message>
        <source>Cash paid for A in each year</source>
        <translation>Zahlungen für A in jedem Jahr</translation>
    </message>
    <message>
        <source>Buying, leasing or renting</source>
        <translation>Kaufen, leasen oder mieten</translation>
    </message>
    <message>
        <source>Rent is due monthly, from the signed record of the acceptance tests.</source>
        <translation>Die Miete ist monatlich fällig, ab dem unterschriebenen Protokoll der Abnahmetests.</translation>
    </message>
    <message>
        <source>Approve %1 to reserve %2 at a cloud: %3.</source>
        <translation>Bitte genehmigen Sie %1, um %2 bei einer Cloud zu reservieren: %3.</translation>
    </message>
    <message>
        <source>Approve up to %1 for one of %2.</source>
        <translation>Bitte genehmigen Sie bis zu %1 für einen von %2.</translation>
    </message>
    <message>
        <source>Approve %1 for %2 together.</source>
        <translation>Bitte genehmigen Sie %1 für %2 zusammen.</translation>
    </message>
    <message>
        <source>Rented</source>
        <translation>Gemietet</translation>
    </message>
    <message>
        <source>Storage, data transfer and tax come on top.</source>
        <translation>Speicher, Datenübertragung und Steuern kommen hinzu.</translation>
    </message>
    <message>
        <source>Reserve %1 GPUs at a cloud. Over the term they cost %2.</source>
        <translation>Reservieren Sie %1 GPUs bei einer Cloud. Über die Laufzeit kosten sie %2.</translation>
    </message>
    <message>
        <source>Buy</source>
        <translation>Kaufen</translation>
    </message>
    <message>
        <source>Lease</source>
        <translation>Leasen</translation>
    </message>
    <message>
        <source>Reserve</source>
        <translation>Reservieren</translation>
    </message>
    <message>
        <source>Hardware, licences, support, power, space and staff over the term. At a cloud, it is the rent.</source>
        <translation>Hardware, Lizenzen, Support, Strom, Fläche und Personal über die Laufzeit. Bei einer Cloud ist es die Miete.</translation>
    </message>
    <message>
        <source>Cost in today&apos;s money</source>
        <translation>Barwert der Kosten</translation>
    </message>
    <message>
        <source>The present value of all its payments at your discount rate, with growth and less the resale. The Cost page shows them under Finance.</source>
        <translation>Der Barwert aller Zahlungen bei Ihrem Kalkulationszins, mit Wachstum und abzüglich des Restwerts. Die Seite Kosten zeigt sie unter Finanzen.</translation>
    </message>
    <message>
        <source>Power needed</source>
        <translation>Benötigte Leistung</translation>
    </message>
    <message>
        <source>The most that the equipment can draw in your hall, before cooling.</source>
        <translation>Die höchste Leistung, die die Geräte in Ihrer Halle aufnehmen können, ohne Kühlung.</translation>
    </message>
    <message>
        <source>Price of a GPU-&amp;hour, %1</source>
        <translation>Preis einer GPU-&amp;Stunde, %1</translation>
    </message>
    <message>
        <source>%1 at a cloud</source>
        <translation>%1 bei einer Cloud</translation>
    </message>
    <message>
        <source>A cloud&apos;s price for this design&apos;s GPU, billed for every hour of the term.</source>
        <translation>Der Preis einer Cloud für die GPU dieses Entwurfs, berechnet für jede Stunde der Laufzeit.</translation>
    </message>
    <message>
        <source>Set buying, leasing and renting side by side, month by month.</source>
        <translation>Kauf, Leasing und Miete Monat für Monat nebeneinanderstellen.</translation>
    </message>
    <message>
        <source>Also write the XLSX workbook.</source>
        <translation>Auch die XLSX-Arbeitsmappe schreiben.</translation>
    </message>
    <message>
        <source>Cannot write %1: the name must end in .xlsx.</source>
        <translation>%1 lässt sich nicht schreiben: Der Name muss auf .xlsx enden.</translation>
    </message>
    <message>
        <source>--reserved-usd-per-gpu-hour: expected a price above zero and up to %1, found %2.</source>
        <translation>--reserved-usd-per-gpu-hour: Erwartet wurde ein Preis über null und bis %1, gefunden wurde %2.</translation>
    </message>
    <message>
        <source>%1 has more than the limit of %2 cells.</source>
        <translation>%1 hat mehr als die erlaubten %2 Zellen.</translation>
    </message>
    <message>
        <source>%1 holds no table.</source>
        <translation>%1 enthält keine Tabelle.</translation>
    </message>
    <message>
        <source>%1 is a damaged PDF. Ask for the file again.</source>
        <translation>%1 ist ein beschädigtes PDF. Fordern Sie die Datei erneut an.</translation>
    </message>
    <message>
        <source>%1 has more than the limit of %2 pages.</source>
        <translation>%1 hat mehr als die erlaubten %2 Seiten.</translation>
    </message>
    <message>
        <source>%1 has more than the limit of %2 words on a page.</source>
        <translation>%1 hat mehr als die erlaubten %2 Wörter auf einer Seite.</translation>
    </message>
    <message>
        <source>%1 is a scan: it holds pictures of pages and no text. Ask the vendor for the original PDF or a spreadsheet.</source>
        <translation>%1 ist ein Scan: Die Datei enthält Bilder von Seiten und keinen Text. Bitten Sie den Anbieter um das ursprüngliche PDF oder eine Tabelle.</translation>
    </message>
    <message>
        <source>Support, licences and services as offered</source>
        <translation>Support, Lizenzen und Dienstleistungen wie angeboten</translation>
    </message>
    <message>
        <source>%1 in the bid, beside its hardware</source>
        <translation>%1 im Angebot, neben der Hardware</translation>
    </message>
    <message>
        <source>%1 holds no output of nccl-tests, rccl-tests, ib_write_bw, ib_write_lat or iperf3, and no list of cables.</source>
        <translation>%1 enthält keine Ausgabe von nccl-tests, rccl-tests, ib_write_bw, ib_write_lat oder iperf3 und keine Kabelliste.</translation>
    </message>
    <message>
        <source>A Slurm topology names no cables, so it cannot show how the fabric is wired.</source>
        <translation>Eine Slurm-Topologie nennt keine Kabel und kann daher nicht zeigen, wie das Netz verkabelt ist.</translation>
    </message>
    <message>
        <source>Some of its parts have no price, in the bid or in the catalogue.</source>
        <translation>Einige seiner Teile haben keinen Preis, weder im Angebot noch im Katalog.</translation>
    </message>
    <message>
        <source>The bids are for designs that answer different needs, so they cannot be scored against each other.</source>
        <translation>Die Angebote gelten Entwürfen für verschiedene Bedarfe und lassen sich daher nicht gegeneinander werten.</translation>
    </message>
    <message>
        <source>expected a name and a weight from 0 to 1000, as in cost=70, found %1.</source>
        <translation>erwartet wurden ein Name und ein Gewicht von 0 bis 1000, wie in cost=70, gefunden wurde %1.</translation>
    </message>
    <message>
        <source>%1 is named twice.</source>
        <translation>%1 wird zweimal genannt.</translation>
    </message>
    <message>
        <source>from 1 to %1 criteria must have a weight.</source>
        <translation>1 bis %1 Kriterien müssen ein Gewicht haben.</translation>
    </message>
    <message>
        <source>Cost of the work</source>
        <translation>Kosten der Arbeit</translation>
    </message>
    <message>
        <source>Delivery</source>
        <translation>Lieferung</translation>
    </message>
    <message>
        <source>Requirements met</source>
        <translation>Erfüllte Anforderungen</translation>
    </message>
    <message>
        <source>%1: expected a number from %2 to %3.</source>
        <translation>%1: Erwartet wurde eine Zahl von %2 bis %3.</translation>
    </message>
    <message>
        <source>Scale-up links</source>
        <translation>Scale-up-Verbindungen</translation>
    </message>
    <message>
        <source>Reserved GPUs</source>
        <translation>Reservierte GPUs</translation>
    </message>
    <message>
        <source>The reply to a requirement</source>
        <translation>Die Antwort auf eine Anforderung</translation>
    </message>
    <message>
        <source>Its quantity is past the limit of one billion</source>
        <translation>Ihre Menge liegt über der Grenze von einer Milliarde</translation>
    </message>
    <message>
        <source>The catalogue has no server with %1 GPUs.</source>
        <translation>Der Katalog hat keinen Server mit GPUs vom Typ %1.</translation>
    </message>
    <message>
        <source>Its lines do not add up to its printed sums. Check how it was read.</source>
        <translation>Seine Positionen ergeben nicht die gedruckten Summen. Prüfen Sie, wie es gelesen wurde.</translation>
    </message>
    <message>
        <source>It is in %1. Set an exchange rate for that first.</source>
        <translation>Es lautet auf %1. Legen Sie dafür zuerst einen Wechselkurs fest.</translation>
    </message>
    <message>
        <source>It gives no price, or does not say for how long the price pays.</source>
        <translation>Es nennt keinen Preis oder sagt nicht, für welche Dauer der Preis gilt.</translation>
    </message>
    <message>
        <source>row %1, on page %2</source>
        <translation>Zeile %1, auf Seite %2</translation>
    </message>
    <message>
        <source>Among the options, but part of the printed total</source>
        <translation>Steht bei den Optionen, gehört aber zur gedruckten Gesamtsumme</translation>
    </message>
    <message>
        <source>Excluded</source>
        <translation>Ausgeschlossen</translation>
    </message>
    <message>
        <source>Its section is delivered %1 times</source>
        <translation>Ihr Abschnitt wird %1-mal geliefert</translation>
    </message>
    <message>
        <source>It is repeated further on, and counts there</source>
        <translation>Sie wird weiter unten wiederholt und zählt dort</translation>
    </message>
    <message>
        <source>this is not valid JSON (%1)</source>
        <translation>dies ist kein gültiges JSON (%1)</translation>
    </message>
    <message>
        <source>NVIDIA Air topology</source>
        <translation>NVIDIA-Air-Topologie</translation>
    </message>
    <message>
        <source>%1: link %2 does not join two of the file&apos;s nodes.</source>
        <translation>%1: Verbindung %2 verbindet nicht zwei Knoten der Datei.</translation>
    </message>
    <message>
        <source>Cables on management, console and power ports are left out: %1.</source>
        <translation>Kabel an Management-, Konsolen- und Stromanschlüssen bleiben außen vor: %1.</translation>
    </message>
    <message>
        <source>Cabling sheet</source>
        <translation>Verkabelungstabelle</translation>
    </message>
    <message>
        <source>The usual host has cables on %1 of the %2 adapters of the chosen server, so its GPUs share those.</source>
        <translation>Der übliche Host hat Kabel an %1 der %2 Adapter des gewählten Servers, seine GPUs teilen sich also diese.</translation>
    </message>
    <message>
        <source>The file gives %1 a count of %2 GPUs, but it is drawn as the chosen server, which has %3.</source>
        <translation>Die Datei nennt für %1 eine Zahl von %2 GPUs, gezeichnet wird aber der gewählte Server, der %3 hat.</translation>
    </message>
    <message>
        <source>iblinkinfo output</source>
        <translation>Ausgabe von iblinkinfo</translation>
    </message>
    <message>
        <source>ibdiagnet net_dump</source>
        <translation>net_dump von ibdiagnet</translation>
    </message>
    <message>
        <source>a port, its state and its peer</source>
        <translation>ein Port, sein Zustand und seine Gegenstelle</translation>
    </message>
    <message>
        <source>%1 is not a topology file. Expected the output of ibnetdiscover, iblinkinfo or ibdiagnet, LLDP neighbours, a sheet with the two devices and ports of each cable, or a topology of Slurm, NVIDIA Air or Graphviz.</source>
        <translation>%1 ist keine Topologiedatei. Erwartet wurden die Ausgabe von ibnetdiscover, iblinkinfo oder ibdiagnet, LLDP-Nachbarn, eine Tabelle mit den beiden Geräten und Ports jedes Kabels oder eine Topologie von Slurm, NVIDIA Air oder Graphviz.</translation>
    </message>
    <message>
        <source>LLDP neighbours</source>
        <translation>LLDP-Nachbarn</translation>
    </message>
    <message>
        <source>An adapter got no answer, however often it resent. Look for a link that is down or flaps, and on Ethernet for lost packets.</source>
        <translation>Ein Adapter erhielt keine Antwort, so oft er auch wiederholte. Suchen Sie nach einer Verbindung, die ausgefallen oder instabil ist, und bei Ethernet nach verlorenen Paketen.</translation>
    </message>
    <message>
        <source>Two hosts could not set up their connection. Check their addresses, the GID index and any firewall.</source>
        <translation>Zwei Hosts konnten ihre Verbindung nicht aufbauen. Prüfen Sie ihre Adressen, den GID-Index und etwaige Firewalls.</translation>
    </message>
    <message>
        <source>Memory could not be registered with the adapter. Check that ulimit -l is unlimited, and that the peer-memory driver is loaded.</source>
        <translation>Speicher ließ sich nicht beim Adapter registrieren. Prüfen Sie, ob ulimit -l unbegrenzt und der Peer-Memory-Treiber geladen ist.</translation>
    </message>
    <message>
        <source>The memory ran out. Lower the largest size, or free the GPUs.</source>
        <translation>Der Speicher ging aus. Senken Sie die größte Nachrichtengröße oder geben Sie die GPUs frei.</translation>
    </message>
    <message>
        <source>A GPU or its driver failed. Look for Xid errors in dmesg, and run test 3.</source>
        <translation>Eine GPU oder ihr Treiber ist ausgefallen. Suchen Sie in dmesg nach Xid-Fehlern und führen Sie Test 3 aus.</translation>
    </message>
    <message>
        <source>The scheduler ended the job. Give it more time, or find out why it hung.</source>
        <translation>Der Scheduler hat den Job beendet. Geben Sie ihm mehr Zeit oder klären Sie, warum er hing.</translation>
    </message>
    <message>
        <source>A connection broke, or another rank died first. Run it with NCCL_DEBUG=WARN, which names the first host to fail.</source>
        <translation>Eine Verbindung brach ab, oder ein anderer Rang fiel zuerst aus. Führen Sie den Lauf mit NCCL_DEBUG=WARN aus, das den ersten ausgefallenen Host nennt.</translation>
    </message>
    <message>
        <source>Run it with NCCL_DEBUG=WARN, which gives the cause.</source>
        <translation>Führen Sie den Lauf mit NCCL_DEBUG=WARN aus, das die Ursache nennt.</translation>
    </message>
    <message>
        <source>It stopped on an error: %1.</source>
        <translation>Der Lauf brach mit einem Fehler ab: %1.</translation>
    </message>
    <message>
        <source>%1 lies %2 under the median of the runs like it, which is %3.</source>
        <translation>%1 liegt %2 unter dem Median der gleichartigen Läufe, der %3 beträgt.</translation>
    </message>
    <message>
        <source>A smaller size reached %1, so the bandwidth collapses under load.</source>
        <translation>Eine kleinere Größe erreichte %1, die Bandbreite bricht also unter Last ein.</translation>
    </message>
    <message>
        <source>The error counters: %1</source>
        <translation>Die Fehlerzähler: %1</translation>
    </message>
    <message>
        <source>Every run with %1 is slow, so look there first.</source>
        <translation>Jeder Lauf mit %1 ist langsam, suchen Sie also zuerst dort.</translation>
    </message>
    <message>
        <source>To decide, run it again with NCCL_DEBUG=INFO NCCL_DEBUG_SUBSYS=INIT,ENV,NET, and add that log.</source>
        <translation>Zur Klärung wiederholen Sie den Lauf mit NCCL_DEBUG=INFO NCCL_DEBUG_SUBSYS=INIT,ENV,NET und fügen dieses Protokoll hinzu.</translation>
    </message>
    <message>
        <source>To decide, run ib_write_bw -q 8 --report_gbits on each adapter of these servers, as in test 4, and add those logs.</source>
        <translation>Zur Klärung führen Sie ib_write_bw -q 8 --report_gbits auf jedem Adapter dieser Server aus, wie in Test 4, und fügen diese Protokolle hinzu.</translation>
    </message>
    <message>
        <source>To decide, run it again with NCCL_IB_QPS_PER_CONNECTION=16. That cures hash collisions, but not thin uplinks.</source>
        <translation>Zur Klärung wiederholen Sie den Lauf mit NCCL_IB_QPS_PER_CONNECTION=16. Das behebt Hash-Kollisionen, aber keine knappen Uplinks.</translation>
    </message>
    <message>
        <source>The run reaches %1 and then collapses, so no fixed limit explains it. That points to lost packets or pauses. To decide, compare the counters of ethtool -S or perfquery before and after a run.</source>
        <translation>Der Lauf erreicht %1 und bricht dann ein, eine feste Grenze erklärt ihn also nicht. Das deutet auf verlorene Pakete oder Pausen. Zur Klärung vergleichen Sie die Zähler von ethtool -S oder perfquery vor und nach einem Lauf.</translation>
    </message>
    <message>
        <source>No single one of the usual suspects fits. Several may act together, or the library may be tuned badly.</source>
        <translation>Keine der üblichen Ursachen passt allein. Vielleicht wirken mehrere zusammen, oder die Bibliothek ist schlecht eingestellt.</translation>
    </message>
    <message>
        <source>The same run reached %1 at a smaller size, which this would not allow.</source>
        <translation>Derselbe Lauf erreichte %1 bei einer kleineren Größe, was damit nicht möglich wäre.</translation>
    </message>
    <message>
        <source>Connect it to %1. If the cable is there, its link is down.</source>
        <translation>Verbinden Sie ihn mit %1. Ist das Kabel vorhanden, ist seine Verbindung ausgefallen.</translation>
    </message>
    <message>
        <source>The design has no such link to %1. Remove it, or have it agreed.</source>
        <translation>Der Entwurf hat keine solche Verbindung zu %1. Entfernen Sie sie oder lassen Sie sie genehmigen.</translation>
    </message>
    <message>
        <source>Move its far end from %1 to %2.</source>
        <translation>Stecken Sie das andere Ende von %1 nach %2 um.</translation>
    </message>
    <message>
        <source>Its link to %1 runs at %2, not %3. Clean, reseat or replace the cable and its modules.</source>
        <translation>Die Verbindung zu %1 läuft mit %2 statt %3. Reinigen Sie das Kabel und seine Module, stecken Sie sie neu oder ersetzen Sie sie.</translation>
    </message>
    <message>
        <source>Extra</source>
        <translation>Überzählig</translation>
    </message>
    <message>
        <source>Misplaced</source>
        <translation>Falsch gesteckt</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Langsam</translation>
    </message>
    <message>
        <source>All %1 links are cabled as designed.</source>
        <translation>Alle %1 Verbindungen sind wie entworfen verkabelt.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln link(s) are missing</source>
        <translation>
            <numerusform>%Ln Verbindung fehlt</numerusform>
            <numerusform>%Ln Verbindungen fehlen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln link(s) are misplaced</source>
        <translation>
            <numerusform>%Ln Verbindung ist falsch gesteckt</numerusform>
            <numerusform>%Ln Verbindungen sind falsch gesteckt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln link(s) are slow</source>
        <translation>
            <numerusform>%Ln Verbindung ist langsam</numerusform>
            <numerusform>%Ln Verbindungen sind langsam</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln link(s) are extra</source>
        <translation>
            <numerusform>%Ln Verbindung ist überzählig</numerusform>
            <numerusform>%Ln Verbindungen sind überzählig</numerusform>
        </translation>
    </message>
    <message>
        <source>Against the design&apos;s %1 links, %2.</source>
        <translation>Vergleich mit den %1 Verbindungen des Entwurfs: %2.</translation>
    </message>
    <message>
        <source>What that costs cannot be simulated.</source>
        <translation>Was das kostet, lässt sich nicht simulieren.</translation>
    </message>
    <message>
        <source>In the simulation, that does not slow the job on show.</source>
        <translation>In der Simulation bremst das den gezeigten Job nicht.</translation>
    </message>
    <message>
        <source>Left as it is, that wastes about %1 over the term, because the job on show does %2 less work in the simulation.</source>
        <translation>Bleibt es so, gehen über die Laufzeit etwa %1 verloren, weil der gezeigte Job in der Simulation %2 weniger leistet.</translation>
    </message>
    <message>
        <source>Devices and ports were compared by their names in the cable schedule.</source>
        <translation>Geräte und Ports wurden anhand ihrer Namen im Kabelplan verglichen.</translation>
    </message>
    <message>
        <source>Devices were compared by name. Which port of a switch a cable takes was not compared.</source>
        <translation>Die Geräte wurden anhand ihrer Namen verglichen. Welchen Port eines Switches ein Kabel belegt, wurde nicht verglichen.</translation>
    </message>
    <message>
        <source>The devices have other names than in the design, so they were recognized by their cables. Which port of a switch a cable takes was not compared.</source>
        <translation>Die Geräte heißen anders als im Entwurf und wurden daher an ihren Kabeln erkannt. Welchen Port eines Switches ein Kabel belegt, wurde nicht verglichen.</translation>
    </message>
    <message>
        <source>The file gives no speeds, so slow links do not show.</source>
        <translation>Die Datei nennt keine Geschwindigkeiten, langsame Verbindungen zeigen sich also nicht.</translation>
    </message>
    <message>
        <source>Cable at</source>
        <translation>Kabel an</translation>
    </message>
    <message>
        <source>Cables to put right</source>
        <translation>Zu berichtigende Kabel</translation>
    </message>
    <message>
        <source>Done by</source>
        <translation>Erledigt von</translation>
    </message>
    <message>
        <source>Only the first %1 are listed. With so many faults, check that this is the right design.</source>
        <translation>Nur die ersten %1 sind aufgeführt. Prüfen Sie bei so vielen Fehlern, ob dies der richtige Entwurf ist.</translation>
    </message>
    <message>
        <source>Its SHA-256 begins</source>
        <translation>Ihr SHA-256 beginnt mit</translation>
    </message>
    <message>
        <source>does not add up</source>
        <translation>geht nicht auf</translation>
    </message>
    <message>
        <source>We corrected how %1 was read.</source>
        <translation>Wir haben berichtigt, wie %1 gelesen wurde.</translation>
    </message>
    <message>
        <source>We entered %1 for %2.</source>
        <translation>Wir haben %1 für %2 eingetragen.</translation>
    </message>
    <message>
        <source>Award report</source>
        <translation>Vergabevermerk</translation>
    </message>
    <message>
        <source>Internal</source>
        <translation>Intern</translation>
    </message>
    <message>
        <source>The criteria</source>
        <translation>Die Kriterien</translation>
    </message>
    <message>
        <source>A bid is excluded if it fails a requirement that must be met, breaks one of our limits, or does less than %1 of the work of the design that it answers.</source>
        <translation>Ein Angebot wird ausgeschlossen, wenn es eine Muss-Anforderung verfehlt, eine unserer Grenzen verletzt oder weniger als %1 der Arbeit des Entwurfs leistet, auf den es antwortet.</translation>
    </message>
    <message>
        <source>What was offered</source>
        <translation>Was angeboten wurde</translation>
    </message>
    <message>
        <source>Each bid was simulated as a design of its own, with its GPUs, its fabric and its prices. What it leaves out is priced from the catalogue. Electricity, space and staff are our estimates, by the same method for all. The work is simulated, not measured. Amounts are before tax, and not discounted.</source>
        <translation>Jedes Angebot wurde als eigener Entwurf simuliert, mit seinen GPUs, seinem Netz und seinen Preisen. Was es auslässt, wird nach dem Katalog bepreist. Strom, Fläche und Personal sind unsere Schätzungen, für alle nach derselben Methode. Die Arbeit ist simuliert, nicht gemessen. Die Beträge sind vor Steuern und nicht abgezinst.</translation>
    </message>
    <message>
        <source>The points</source>
        <translation>Die Punkte</translation>
    </message>
    <message>
        <source>How much the weights matter</source>
        <translation>Wie sehr die Gewichte zählen</translation>
    </message>
    <message>
        <source>The bids as they were received</source>
        <translation>Die Angebote, wie sie eingingen</translation>
    </message>
    <message>
        <source>Evaluated by</source>
        <translation>Ausgewertet von</translation>
    </message>
    <message>
        <source>Approved by</source>
        <translation>Genehmigt von</translation>
    </message>
    <message>
        <source>Your offer has the most points under the criteria of our brief, and we intend to accept it. This letter is not yet an order.</source>
        <translation>Ihr Angebot hat nach den Kriterien unserer Ausschreibung die meisten Punkte, und wir beabsichtigen, es anzunehmen. Dieser Brief ist noch keine Bestellung.</translation>
    </message>
    <message>
        <source>Another offer has more points under the criteria of our brief, so we do not intend to accept yours.</source>
        <translation>Ein anderes Angebot hat nach den Kriterien unserer Ausschreibung mehr Punkte, daher beabsichtigen wir nicht, Ihres anzunehmen.</translation>
    </message>
    <message>
        <source>We cannot consider your offer, because it fails a requirement that must be met.</source>
        <translation>Wir können Ihr Angebot nicht berücksichtigen, weil es eine Muss-Anforderung verfehlt.</translation>
    </message>
    <message>
        <source>We cannot consider your offer, because by our simulation it does less work than our brief asks for.</source>
        <translation>Wir können Ihr Angebot nicht berücksichtigen, weil es nach unserer Simulation weniger leistet, als unsere Ausschreibung verlangt.</translation>
    </message>
    <message>
        <source>We cannot consider your offer, because it does not keep to the limits that we set for this purchase.</source>
        <translation>Wir können Ihr Angebot nicht berücksichtigen, weil es die Grenzen nicht einhält, die wir für diese Beschaffung gesetzt haben.</translation>
    </message>
    <message>
        <source>The result of our tender</source>
        <translation>Das Ergebnis unserer Ausschreibung</translation>
    </message>
    <message>
        <source>To %1</source>
        <translation>An %1</translation>
    </message>
    <message>
        <source>Thank you for your offer.</source>
        <translation>Vielen Dank für Ihr Angebot.</translation>
    </message>
    <message>
        <source>The buyer</source>
        <translation>Der Auftraggeber</translation>
    </message>
    <message>
        <source>We simulate our work on what is offered, and divide all costs over the term by the work done.</source>
        <translation>Wir simulieren unsere Arbeit auf dem Angebotenen und teilen alle Kosten der Laufzeit durch die geleistete Arbeit.</translation>
    </message>
    <message>
        <source>The points are in the ratio of the lowest cost to this one.</source>
        <translation>Die Punkte stehen im Verhältnis der niedrigsten Kosten zu diesen.</translation>
    </message>
    <message>
        <source>The lowest cost gets all the points, twice that gets none, and a straight line runs between them.</source>
        <translation>Die niedrigsten Kosten erhalten alle Punkte, das Doppelte erhält keine, und dazwischen verläuft eine Gerade.</translation>
    </message>
    <message>
        <source>The points are in the ratio of the shortest lead time to this one.</source>
        <translation>Die Punkte stehen im Verhältnis der kürzesten Lieferzeit zu dieser.</translation>
    </message>
    <message>
        <source>The points follow the share of the numbered requirements that are met. One that is partly met counts half.</source>
        <translation>Die Punkte folgen dem Anteil der nummerierten Anforderungen, die erfüllt sind. Eine teilweise erfüllte zählt halb.</translation>
    </message>
    <message>
        <source>The points are in the ratio of these months of support to the longest that is offered.</source>
        <translation>Die Punkte stehen im Verhältnis dieser Supportmonate zur längsten angebotenen Dauer.</translation>
    </message>
    <message>
        <source>The points follow our mark, from 0 to 10.</source>
        <translation>Die Punkte folgen unserer Note von 0 bis 10.</translation>
    </message>
    <message>
        <source>%1 a billion tokens</source>
        <translation>%1 je Milliarde Token</translation>
    </message>
    <message>
        <source>%1 weeks</source>
        <translation>%1 Wochen</translation>
    </message>
    <message>
        <source>%1 months</source>
        <translation>%1 Monate</translation>
    </message>
    <message>
        <source>%1 of 10</source>
        <translation>%1 von 10</translation>
    </message>
    <message>
        <source>Criterion</source>
        <translation>Kriterium</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>How it gives points</source>
        <translation>Wie es Punkte vergibt</translation>
    </message>
    <message>
        <source>All costs over the term</source>
        <translation>Alle Kosten der Laufzeit</translation>
    </message>
    <message>
        <source>Work, against your design</source>
        <translation>Arbeit, gemessen an Ihrem Entwurf</translation>
    </message>
    <message>
        <source>not known</source>
        <translation>nicht bekannt</translation>
    </message>
    <message>
        <source>Points, of %1</source>
        <translation>Punkte, von %1</translation>
    </message>
    <message>
        <source>All points, of 100</source>
        <translation>Alle Punkte, von 100</translation>
    </message>
    <message>
        <source>not scored</source>
        <translation>nicht gewertet</translation>
    </message>
    <message>
        <source>No bid can be scored.</source>
        <translation>Kein Angebot lässt sich werten.</translation>
    </message>
    <message>
        <source>%1 is the only bid that can be scored.</source>
        <translation>%1 ist das einzige Angebot, das sich werten lässt.</translation>
    </message>
    <message>
        <source>%1 wins with %2 points. %3 follows with %4.</source>
        <translation>%1 gewinnt mit %2 Punkten. %3 folgt mit %4.</translation>
    </message>
    <message>
        <source>%1 and %2 are level at %3 points, so these criteria name no winner.</source>
        <translation>%1 und %2 liegen mit %3 Punkten gleichauf, diese Kriterien ergeben also keinen Gewinner.</translation>
    </message>
    <message>
        <source>%1 cannot be scored yet.</source>
        <translation>%1 lässt sich noch nicht werten.</translation>
    </message>
    <message>
        <source>%1 is excluded, because it fails a requirement that must be met.</source>
        <translation>%1 ist ausgeschlossen, weil es eine Muss-Anforderung verfehlt.</translation>
    </message>
    <message>
        <source>%1 is excluded, because it does not keep to your limits: %2</source>
        <translation>%1 ist ausgeschlossen, weil es Ihre Grenzen nicht einhält: %2</translation>
    </message>
    <message>
        <source>%1 is excluded, because it would do only %2 of the work that was asked for.</source>
        <translation>%1 ist ausgeschlossen, weil es nur %2 der verlangten Arbeit leisten würde.</translation>
    </message>
    <message>
        <source>%1 would win if %2 weighed more than %3, in place of %4.</source>
        <translation>%1 würde gewinnen, wenn %2 mit mehr als %3 statt mit %4 gewichtet wäre.</translation>
    </message>
    <message>
        <source>%1 would win if %2 weighed less than %3, in place of %4.</source>
        <translation>%1 würde gewinnen, wenn %2 mit weniger als %3 statt mit %4 gewichtet wäre.</translation>
    </message>
    <message>
        <source>No change to any one weight would give another winner.</source>
        <translation>Keine Änderung eines einzelnen Gewichts ergäbe einen anderen Gewinner.</translation>
    </message>
    <message>
        <source>%1 is taken to have the fabric of the design that it answers, and to keep its price for the whole term.</source>
        <translation>Für %1 wird angenommen, dass es das Netz des Entwurfs hat, auf den es antwortet, und seinen Preis über die ganze Laufzeit hält.</translation>
    </message>
    <message>
        <source>%1 gets no points for %2, since no figure was read or entered.</source>
        <translation>%1 erhält keine Punkte für %2, da kein Wert gelesen oder eingetragen wurde.</translation>
    </message>
    <message>
        <source>the last day for questions</source>
        <translation>der letzte Tag für Fragen</translation>
    </message>
    <message>
        <source>the last day for offers</source>
        <translation>der letzte Tag für Angebote</translation>
    </message>
    <message>
        <source>the day of delivery</source>
        <translation>der Liefertag</translation>
    </message>
    <message>
        <source>The brief&apos;s dates are out of order: %1, %2, is after %3, %4.</source>
        <translation>Die Termine der Ausschreibung stehen in falscher Reihenfolge: %1, %2, liegt später als %3, %4.</translation>
    </message>
    <message>
        <source>An award criterion</source>
        <translation>Ein Zuschlagskriterium</translation>
    </message>
    <message>
        <source>serves about %1 requests a second</source>
        <translation>etwa %1 Anfragen je Sekunde bedient</translation>
    </message>
    <message>
        <source>sustains %1 PFLOP/s of useful arithmetic in training</source>
        <translation>im Training dauerhaft %1 PFLOP/s an nützlicher Rechenleistung erbringt</translation>
    </message>
    <message>
        <source>The cluster %1. Its GPUs may be of any make and number, with at least %2 of memory in all.</source>
        <translation>Gesucht ist ein Cluster, der %1. Hersteller und Zahl seiner GPUs sind frei, mit insgesamt mindestens %2 Speicher.</translation>
    </message>
    <message>
        <source>Useful arithmetic is that of the model&apos;s forward and backward passes in %1, as model FLOPs utilization (MFU) counts it. It is far below a datasheet&apos;s peak. We simulate our work on what you offer, and the last acceptance test measures it.</source>
        <translation>Nützliche Rechenleistung ist die der Vorwärts- und Rückwärtsläufe des Modells in %1, wie die Model FLOPs Utilization (MFU) sie zählt. Sie liegt weit unter dem Spitzenwert eines Datenblatts. Wir simulieren unsere Arbeit auf dem, was Sie anbieten, und der letzte Abnahmetest misst sie.</translation>
    </message>
    <message>
        <source>State the GPU, their number, the servers, and the scale-up links that join a server&apos;s GPUs.</source>
        <translation>Nennen Sie die GPU, ihre Zahl, die Server und die Scale-up-Verbindungen zwischen den GPUs eines Servers.</translation>
    </message>
    <message>
        <source>The counts and test limits in this brief are those of our reference, which is %1. For another offer, we work them out again by the same method before the contract is signed.</source>
        <translation>Die Stückzahlen und Prüfgrenzen dieser Ausschreibung sind die unserer Referenz, nämlich %1. Für ein anderes Angebot berechnen wir sie vor Vertragsschluss nach derselben Methode neu.</translation>
    </message>
    <message>
        <source>We invite your offer to rent us a cluster that %1.</source>
        <translation>Wir bitten um Ihr Angebot zur Miete eines Clusters, der %1.</translation>
    </message>
    <message>
        <source>We invite your offer for a cluster that %1, with its networks.</source>
        <translation>Wir bitten um Ihr Angebot für einen Cluster, der %1, samt seinen Netzen.</translation>
    </message>
    <message>
        <source>Any that do the work</source>
        <translation>Alle, die die Arbeit leisten</translation>
    </message>
    <message>
        <source>Buyer</source>
        <translation>Auftraggeber</translation>
    </message>
    <message>
        <source>An offer that misses a requirement marked “Must” is set aside. One marked “Should” counts in its favour. Every vendor gets the same brief, and the answers to all questions. Speeds are per port and each way: Gb/s is gigabits, and GB/s gigabytes, a second.</source>
        <translation>Ein Angebot, das eine mit „Muss“ gekennzeichnete Anforderung verfehlt, scheidet aus. Eine mit „Soll“ gekennzeichnete zählt zu seinen Gunsten. Jeder Anbieter erhält dieselbe Ausschreibung und die Antworten auf alle Fragen. Geschwindigkeiten gelten je Port und Richtung: Gb/s sind Gigabit und GB/s Gigabyte je Sekunde.</translation>
    </message>
    <message>
        <source>We award the contract to the offer with the most points, by these criteria. An offer that does less than %1 of the work of our reference is set aside.</source>
        <translation>Den Zuschlag erhält das Angebot mit den meisten Punkten nach diesen Kriterien. Ein Angebot, das weniger als %1 der Arbeit unserer Referenz leistet, scheidet aus.</translation>
    </message>
    <message>
        <source>The first is %1: %2</source>
        <translation>Die erste ist %1: %2</translation>
    </message>
    <message numerus="yes">
        <source>The reply is no to %Ln requirement(s) that must be met.</source>
        <translation>
            <numerusform>Die Antwort auf %Ln Muss-Anforderung lautet Nein.</numerusform>
            <numerusform>Die Antwort auf %Ln Muss-Anforderungen lautet Nein.</numerusform>
        </translation>
    </message>
    <message>
        <source>Please confirm that this is meant.</source>
        <translation>Bitte bestätigen Sie, dass das so gemeint ist.</translation>
    </message>
    <message numerus="yes">
        <source>The reply is partly to %Ln requirement(s) that must be met.</source>
        <translation>
            <numerusform>Die Antwort auf %Ln Muss-Anforderung lautet Teilweise.</numerusform>
            <numerusform>Die Antwort auf %Ln Muss-Anforderungen lautet Teilweise.</numerusform>
        </translation>
    </message>
    <message>
        <source>Please say what it takes to meet them in full.</source>
        <translation>Bitte sagen Sie, was nötig ist, um sie ganz zu erfüllen.</translation>
    </message>
    <message numerus="yes">
        <source>There is no reply to %Ln requirement(s) that must be met.</source>
        <translation>
            <numerusform>Auf %Ln Muss-Anforderung fehlt die Antwort.</numerusform>
            <numerusform>Auf %Ln Muss-Anforderungen fehlt die Antwort.</numerusform>
        </translation>
    </message>
    <message>
        <source>Please answer each with yes, partly or no.</source>
        <translation>Bitte beantworten Sie jede mit Ja, Teilweise oder Nein.</translation>
    </message>
    <message>
        <source>The design has %1 GPUs, but %2 offers %3.</source>
        <translation>Der Entwurf hat GPUs vom Typ %1, aber %2 bietet %3 an.</translation>
    </message>
    <message>
        <source>Please quote the GPU that was asked for, or explain.</source>
        <translation>Bitte bieten Sie die verlangte GPU an oder erläutern Sie die Abweichung.</translation>
    </message>
    <message>
        <source>The design has %1 GPUs, and the quote covers %2.</source>
        <translation>Der Entwurf hat %1 GPUs, und das Angebot umfasst %2.</translation>
    </message>
    <message>
        <source>It is a list of parts without any price.</source>
        <translation>Es ist eine Teileliste ganz ohne Preise.</translation>
    </message>
    <message>
        <source>Please send the prices.</source>
        <translation>Bitte senden Sie die Preise.</translation>
    </message>
    <message>
        <source>The lines of %1 do not add up to its printed sums, so it is left out until you have checked how it was read.</source>
        <translation>Die Positionen von %1 ergeben nicht die gedruckten Summen, daher bleibt es außen vor, bis Sie geprüft haben, wie es gelesen wurde.</translation>
    </message>
    <message>
        <source>%1 offers other GPUs than the design has, so its price alone says little. Compare the bids as designs.</source>
        <translation>%1 bietet andere GPUs an als der Entwurf, der Preis allein sagt also wenig. Vergleichen Sie die Angebote als Entwürfe.</translation>
    </message>
    <message>
        <source>%1 offers a reservation, which includes the running costs. Compare the bids as designs.</source>
        <translation>%1 bietet eine Reservierung an, die die Betriebskosten enthält. Vergleichen Sie die Angebote als Entwürfe.</translation>
    </message>
    <message numerus="yes">
        <source>Count the %Ln other row(s) like it in the same way</source>
        <translation>
            <numerusform>Die %Ln andere gleichartige Zeile ebenso zählen</numerusform>
            <numerusform>Die %Ln anderen gleichartigen Zeilen ebenso zählen</numerusform>
        </translation>
    </message>
    <message>
        <source>For the bid of %1. The award report lists whatever you enter here.</source>
        <translation>Für das Angebot von %1. Der Vergabevermerk führt alles auf, was Sie hier eintragen.</translation>
    </message>
    <message>
        <source>Weeks to delivery</source>
        <translation>Wochen bis zur Lieferung</translation>
    </message>
    <message>
        <source>Per cent of requirements met</source>
        <translation>Prozent der Anforderungen erfüllt</translation>
    </message>
    <message>
        <source>Months of support</source>
        <translation>Monate Support</translation>
    </message>
    <message>
        <source>%1, from 0 to 10</source>
        <translation>%1, von 0 bis 10</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>Nicht bekannt</translation>
    </message>
    <message>
        <source>Mark a bid</source>
        <translation>Angebot benoten</translation>
    </message>
    <message>
        <source>The links that differ from the design</source>
        <translation>Die Verbindungen, die vom Entwurf abweichen</translation>
    </message>
    <message>
        <source>Award Criteria</source>
        <translation>Zuschlagskriterien</translation>
    </message>
    <message>
        <source>Each weight counts by its share of all the weights. The brief tells the vendors these criteria, so settle them before it leaves.</source>
        <translation>Jedes Gewicht zählt mit seinem Anteil an allen Gewichten. Die Ausschreibung nennt den Anbietern diese Kriterien, legen Sie sie also vor dem Versand fest.</translation>
    </message>
    <message>
        <source>Its name</source>
        <translation>Sein Name</translation>
    </message>
    <message>
        <source>One of your own</source>
        <translation>Ein eigenes</translation>
    </message>
    <message>
        <source>&amp;Points for the cost</source>
        <translation>&amp;Punkte für die Kosten</translation>
    </message>
    <message>
        <source>The lowest cost divided by the bid&apos;s</source>
        <translation>Die niedrigsten Kosten geteilt durch die des Angebots</translation>
    </message>
    <message>
        <source>Falling to none at twice the lowest cost</source>
        <translation>Bis auf null fallend beim Doppelten der niedrigsten Kosten</translation>
    </message>
    <message>
        <source>A criterion&apos;s name cannot hold a comma or an equals sign.</source>
        <translation>Der Name eines Kriteriums darf kein Komma und kein Gleichheitszeichen enthalten.</translation>
    </message>
    <message>
        <source>Criteria: %1</source>
        <translation>Kriterien: %1</translation>
    </message>
    <message>
        <source>Change the award criteria</source>
        <translation>Zuschlagskriterien ändern</translation>
    </message>
    <message>
        <source>A price list, as CSV, XLSX, ODS or PDF.</source>
        <translation>Eine Preisliste als CSV, XLSX, ODS oder PDF.</translation>
    </message>
    <message>
        <source>The award criteria and their weights, as in cost=70,delivery=20,Energy=10.</source>
        <translation>Die Zuschlagskriterien und ihre Gewichte, wie in cost=70,delivery=20,Energy=10.</translation>
    </message>
    <message>
        <source>How a cost becomes points.</source>
        <translation>Wie aus Kosten Punkte werden.</translation>
    </message>
    <message>
        <source>Whether these GPUs are asked for, or the work that they do. Neutral wording asks for work.</source>
        <translation>Ob diese GPUs verlangt werden oder die Arbeit, die sie leisten. Neutrale Formulierung verlangt Arbeit.</translation>
    </message>
    <message>
        <source>The buyer&apos;s name.</source>
        <translation>Der Name des Auftraggebers.</translation>
    </message>
    <message>
        <source>PDF, XLSX, ODS or CSV files. Left out, those in the project.</source>
        <translation>PDF-, XLSX-, ODS- oder CSV-Dateien. Ohne Angabe die im Projekt.</translation>
    </message>
    <message>
        <source>Score the bids, and write the award report as PDF, DOCX or Markdown.</source>
        <translation>Die Angebote werten und den Vergabevermerk als PDF, DOCX oder Markdown schreiben.</translation>
    </message>
    <message>
        <source>Logs of nccl-tests or perftest, or a list of the cables. Left out, those in the project.</source>
        <translation>Protokolle von nccl-tests oder perftest oder eine Liste der Kabel. Ohne Angabe die im Projekt.</translation>
    </message>
    <message>
        <source>From InfiniBand&apos;s tools, LLDP, a cabling sheet, Slurm, NVIDIA Air or Graphviz.</source>
        <translation>Aus den Werkzeugen von InfiniBand, LLDP, einer Verkabelungstabelle, Slurm, NVIDIA Air oder Graphviz.</translation>
    </message>
    <message>
        <source>The project with the design that was bought.</source>
        <translation>Das Projekt mit dem gekauften Entwurf.</translation>
    </message>
    <message>
        <source>List the links that differ from this design.</source>
        <translation>Die Verbindungen auflisten, die von diesem Entwurf abweichen.</translation>
    </message>
    <message>
        <source>Also write the installer&apos;s list as PDF, DOCX or Markdown.</source>
        <translation>Zusätzlich die Liste für den Installateur als PDF, DOCX oder Markdown schreiben.</translation>
    </message>
    <message>
        <source>There are no quotes to check. Name their files, or a --project that holds some.</source>
        <translation>Es gibt keine Angebote zu prüfen. Nennen Sie ihre Dateien oder ein --project, das welche enthält.</translation>
    </message>
    <message>
        <source>What does the dearer network buy for the jobs of a research lab?</source>
        <translation>Was bringt das teurere Netz für die Jobs eines Forschungslabors?</translation>
    </message>
    <message>
        <source>Does a cheaper network with fewer links pay, when the model sends data between servers all the time?</source>
        <translation>Lohnt ein günstigeres Netz mit weniger Verbindungen, wenn das Modell ständig Daten zwischen Servern sendet?</translation>
    </message>
    <message>
        <source>An inference cluster of 64 GPUs</source>
        <translation>Ein Inferenz-Cluster mit 64 GPUs</translation>
    </message>
    <message>
        <source>Hours until noticed</source>
        <translation>Stunden bis erkannt</translation>
    </message>
    <message>
        <source>Bought together</source>
        <translation>Zusammen gekauft</translation>
    </message>
    <message>
        <source>The reasons have %1 characters, and the memo has room for %2.</source>
        <translation>Die Gründe haben %1 Zeichen, und die Vorlage hat Platz für %2.</translation>
    </message>
    <message>
        <source>with its likely range</source>
        <translation>mit wahrscheinlicher Spanne</translation>
    </message>
    <message>
        <source>dark: the purchase</source>
        <translation>dunkel: der Kauf</translation>
    </message>
    <message>
        <source>against %1; %2</source>
        <translation>gegenüber %1; %2</translation>
    </message>
    <message>
        <source>The answer changes at</source>
        <translation>Die Antwort kippt bei</translation>
    </message>
    <message>
        <source>no change</source>
        <translation>keine Änderung</translation>
    </message>
    <message>
        <source>equal cost; right of here, the other design wins</source>
        <translation>gleiche Kosten; rechts davon gewinnt der andere Entwurf</translation>
    </message>
    <message>
        <source>%1 becomes the better buy if %2 arrives %3.</source>
        <translation>%1 wird der bessere Kauf, wenn %2 %3 eintrifft.</translation>
    </message>
    <message>
        <source>%1 becomes the better buy if %2 is changed to %3.</source>
        <translation>%1 wird der bessere Kauf, wenn %2 auf %3 geändert wird.</translation>
    </message>
    <message>
        <source>%1 becomes the better buy if this turns out %3 higher than we assume: %2.</source>
        <translation>%1 wird der bessere Kauf, wenn dies um %3 höher ausfällt als angenommen: %2.</translation>
    </message>
    <message>
        <source>%1 becomes the better buy if this turns out %3 lower than we assume: %2.</source>
        <translation>%1 wird der bessere Kauf, wenn dies um %3 niedriger ausfällt als angenommen: %2.</translation>
    </message>
    <message>
        <source>The higher price buys room to grow: %1 can answer up to %2 requests a second, and %3 up to %4.</source>
        <translation>Der höhere Preis bringt Reserve: %1 kann bis zu %2 Anfragen je Sekunde beantworten, %3 bis zu %4.</translation>
    </message>
    <message>
        <source>The higher price buys no room to grow: %1 can answer up to %2 requests a second, and %3 up to %4.</source>
        <translation>Der höhere Preis bringt keine Reserve: %1 kann bis zu %2 Anfragen je Sekunde beantworten, %3 bis zu %4.</translation>
    </message>
    <message>
        <source>%1 costs %2 more than %3 over the term. Both can answer the %4 requests a second, so at that demand the higher price buys nothing.</source>
        <translation>%1 kostet über die Laufzeit %2 mehr als %3. Beide können die %4 Anfragen je Sekunde beantworten, bei dieser Nachfrage bringt der höhere Preis also nichts.</translation>
    </message>
    <message>
        <source>%1 costs %3 more than %2 over the term, and does no more work. The higher price buys nothing.</source>
        <translation>%1 kostet über die Laufzeit %3 mehr als %2 und leistet nicht mehr. Der höhere Preis bringt nichts.</translation>
    </message>
    <message>
        <source>%1 costs %2 more than %3 over the term, and does %4 more work.</source>
        <translation>%1 kostet über die Laufzeit %2 mehr als %3 und leistet %4 mehr.</translation>
    </message>
    <message>
        <source>That work is worth %1, so the higher price pays for itself.</source>
        <translation>Diese Arbeit ist %1 wert, der höhere Preis zahlt sich also aus.</translation>
    </message>
    <message>
        <source>That work is worth only %1. It would have to do %2 more to pay for itself.</source>
        <translation>Diese Arbeit ist nur %1 wert. Es müsste %2 mehr leisten, um sich auszuzahlen.</translation>
    </message>
    <message>
        <source>The same %1 would not pay for even one more server in %2, with its network.</source>
        <translation>Dieselben %1 würden nicht einmal einen weiteren Server in %2 samt Netz bezahlen.</translation>
    </message>
    <message>
        <source>The same %1 would pay for %3 more GPUs in %2 over the term. That design is drawn by hand, so add them to the drawing to see what they gain.</source>
        <translation>Dieselben %1 würden über die Laufzeit %3 weitere GPUs in %2 bezahlen. Dieser Entwurf ist von Hand gezeichnet, ergänzen Sie sie also in der Zeichnung, um ihren Nutzen zu sehen.</translation>
    </message>
    <message>
        <source>The same %1 would buy and run %3 more GPUs in %2, with their network. Your limits or its switches allow no more than that.</source>
        <translation>Dieselben %1 würden %3 weitere GPUs in %2 samt Netz kaufen und betreiben. Mehr erlauben Ihre Grenzen oder seine Switches nicht.</translation>
    </message>
    <message>
        <source>The same %1 would buy and run %3 more GPUs in %2, with their network.</source>
        <translation>Dieselben %1 würden %3 weitere GPUs in %2 samt Netz kaufen und betreiben.</translation>
    </message>
    <message>
        <source>Share of the lost time that the network causes</source>
        <translation>Anteil der verlorenen Zeit, den das Netz verursacht</translation>
    </message>
    <message>
        <source>A run likely takes</source>
        <translation>Ein Lauf dauert wahrscheinlich</translation>
    </message>
    <message>
        <source>Faults that last the whole term</source>
        <translation>Fehler über die ganze Laufzeit</translation>
    </message>
    <message>
        <source>If the worst switch fails, we lose</source>
        <translation>Fällt der wichtigste Switch aus, fehlen</translation>
    </message>
    <message>
        <source>Of the designs that published measurements support, it costs least when your expected work and its worst case are both counted.</source>
        <translation>Von den Entwürfen, die veröffentlichte Messungen stützen, kostet er am wenigsten, wenn Ihre erwartete Arbeit und sein ungünstigster Fall beide zählen.</translation>
    </message>
    <message>
        <source>Most offers will look like this, with the fastest ports and no bottleneck between the switches.</source>
        <translation>Die meisten Angebote werden so aussehen, mit den schnellsten Ports und ohne Engpass zwischen den Switches.</translation>
    </message>
    <message>
        <source>It has few links between its switches, and no published measurement checks what that costs.</source>
        <translation>Er hat wenige Verbindungen zwischen seinen Switches, und keine veröffentlichte Messung prüft, was das kostet.</translation>
    </message>
    <message>
        <source>For the same amount of work, %1 costs about as much as %2.</source>
        <translation>Für dieselbe Menge Arbeit kostet %1 etwa so viel wie %2.</translation>
    </message>
    <message>
        <source>For the same amount of work, %1 costs %2 less than %3 over the term.</source>
        <translation>Für dieselbe Menge Arbeit kostet %1 über die Laufzeit %2 weniger als %3.</translation>
    </message>
    <message>
        <source>For the same amount of work, %1 may cost %2 less than %3 over the term.</source>
        <translation>Für dieselbe Menge Arbeit kostet %1 über die Laufzeit womöglich %2 weniger als %3.</translation>
    </message>
    <message>
        <source>If you move to mixture-of-experts models, which load the network more</source>
        <translation>Wenn Sie zu Mixture-of-Experts-Modellen wechseln, die das Netz stärker belasten</translation>
    </message>
    <message>
        <source>If you train on much longer texts</source>
        <translation>Wenn Sie mit viel längeren Texten trainieren</translation>
    </message>
    <message>
        <source>If one large job takes the whole cluster</source>
        <translation>Wenn ein großer Job den ganzen Cluster belegt</translation>
    </message>
    <message>
        <source>If you move to mixture-of-experts models and their jobs are scattered over the cluster</source>
        <translation>Wenn Sie zu Mixture-of-Experts-Modellen wechseln und deren Jobs über den Cluster verstreut sind</translation>
    </message>
    <message>
        <source>%1 stays as good a buy if the work shifts to larger jobs or to models that load the network more.</source>
        <translation>%1 bleibt ein ebenso guter Kauf, wenn sich die Arbeit zu größeren Jobs oder zu Modellen verschiebt, die das Netz stärker belasten.</translation>
    </message>
    <message>
        <source>The design that we chose cannot be built as it now stands.</source>
        <translation>Der Entwurf, den wir gewählt haben, lässt sich in seinem jetzigen Stand nicht bauen.</translation>
    </message>
    <message>
        <source>%1 cannot do its work, so the combined purchase is incomplete.</source>
        <translation>%1 kann seine Arbeit nicht leisten, der gemeinsame Kauf ist also unvollständig.</translation>
    </message>
    <message>
        <source>The combined purchase does not meet the need.</source>
        <translation>Der gemeinsame Kauf deckt den Bedarf nicht.</translation>
    </message>
    <message>
        <source>We choose %1.</source>
        <translation>Wir wählen %1.</translation>
    </message>
    <message>
        <source>Our reasons: %1</source>
        <translation>Unsere Gründe: %1</translation>
    </message>
    <message>
        <source>It is the only design that meets the need.</source>
        <translation>Es ist der einzige Entwurf, der den Bedarf deckt.</translation>
    </message>
    <message>
        <source>The simulation also finds it the best buy.</source>
        <translation>Auch die Simulation hält ihn für den besten Kauf.</translation>
    </message>
    <message>
        <source>The simulation puts it slightly ahead, but the result is too close to call.</source>
        <translation>Die Simulation sieht ihn leicht vorn, aber das Ergebnis ist zu knapp für ein Urteil.</translation>
    </message>
    <message>
        <source>In the simulation, %1 does the same work for %2 less over the term, but that is too close to call.</source>
        <translation>In der Simulation leistet %1 dieselbe Arbeit über die Laufzeit für %2 weniger, aber das ist zu knapp für ein Urteil.</translation>
    </message>
    <message>
        <source>The simulation favours %1, which does the same work for %2 less over the term.</source>
        <translation>Die Simulation spricht für %1, das dieselbe Arbeit über die Laufzeit für %2 weniger leistet.</translation>
    </message>
    <message>
        <source>Agree on less training, or on more time.</source>
        <translation>Weniger Training oder mehr Zeit vereinbaren.</translation>
    </message>
    <message>
        <source>Our team has never run %1. A wrong setting can slow the jobs without raising an alarm.</source>
        <translation>Unser Team hat %1 nie betrieben. Eine falsche Einstellung kann die Jobs bremsen, ohne Alarm auszulösen.</translation>
    </message>
    <message>
        <source>Keep a second bidder in play, and agree now on the prices of later additions.</source>
        <translation>Einen zweiten Bieter im Rennen halten und die Preise späterer Erweiterungen jetzt vereinbaren.</translation>
    </message>
    <message>
        <source>Check this assumption before signing.</source>
        <translation>Diese Annahme vor der Unterschrift prüfen.</translation>
    </message>
    <message>
        <source>Get three quotes, and compare them on the same scope.</source>
        <translation>Drei Angebote einholen und bei gleichem Umfang vergleichen.</translation>
    </message>
    <message>
        <source>The speed is simulated, not measured. One step of training takes %1.</source>
        <translation>Die Geschwindigkeit ist simuliert, nicht gemessen. Ein Trainingsschritt dauert %1.</translation>
    </message>
    <message>
        <source>Confirm the demand, or buy less and rent for the peaks.</source>
        <translation>Die Nachfrage bestätigen oder weniger kaufen und für Spitzen mieten.</translation>
    </message>
    <message>
        <source>The industry&apos;s rules of thumb favour neither InfiniBand nor Ethernet here.</source>
        <translation>Die Faustregeln der Branche sprechen hier weder für InfiniBand noch für Ethernet.</translation>
    </message>
    <message>
        <source>The industry&apos;s rules of thumb would suggest %1.</source>
        <translation>Die Faustregeln der Branche sprächen für %1.</translation>
    </message>
    <message>
        <source>These designs do not put that to the test.</source>
        <translation>Diese Entwürfe stellen das nicht auf die Probe.</translation>
    </message>
    <message>
        <source>These designs do not put that to the test, because their servers make most of the difference.</source>
        <translation>Diese Entwürfe stellen das nicht auf die Probe, weil ihre Server den größten Unterschied ausmachen.</translation>
    </message>
    <message>
        <source>The simulation disagrees. With failures and staff counted, the same work costs %1 more on %2 than on %3.</source>
        <translation>Die Simulation widerspricht. Mit Ausfällen und Personal kostet dieselbe Arbeit auf %2 um %1 mehr als auf %3.</translation>
    </message>
    <message>
        <source>It is high, because the switches, the adapters and the management software all come from that supplier.</source>
        <translation>Sie ist hoch, weil Switches, Adapter und Verwaltungssoftware alle von diesem Anbieter kommen.</translation>
    </message>
    <message>
        <source>It needs little tuning, but other skills than Ethernet does.</source>
        <translation>Es braucht wenig Abstimmung, aber andere Kenntnisse als Ethernet.</translation>
    </message>
    <message>
        <source>It is low, although each make of switch is tuned differently.</source>
        <translation>Sie ist gering, obwohl jedes Switch-Fabrikat anders abgestimmt wird.</translation>
    </message>
    <message>
        <source>It needs the most care. The congestion settings must be right on every switch, and a wrong one raises no alarm.</source>
        <translation>Es braucht die meiste Pflege. Die Staueinstellungen müssen auf jedem Switch stimmen, und eine falsche löst keinen Alarm aus.</translation>
    </message>
    <message>
        <source>It is moderate. The advantages need that maker&apos;s switches and adapters together.</source>
        <translation>Sie ist mittel. Die Vorteile setzen Switches und Adapter dieses Herstellers zusammen voraus.</translation>
    </message>
    <message>
        <source>Ethernet skills will do, with the maker&apos;s presets. Flow control must still be kept right.</source>
        <translation>Ethernet-Kenntnisse genügen, mit den Voreinstellungen des Herstellers. Die Flusskontrolle muss dennoch stimmen.</translation>
    </message>
    <message>
        <source>It is meant to be low. Ask each maker which version and options it supports.</source>
        <translation>Sie soll gering sein. Fragen Sie jeden Hersteller, welche Version und Optionen er unterstützt.</translation>
    </message>
    <message>
        <source>It is meant to need little tuning, but few teams have run it.</source>
        <translation>Es soll wenig Abstimmung brauchen, aber nur wenige Teams haben es betrieben.</translation>
    </message>
    <message>
        <source>The standard dates from June 2025, so these results are projections.</source>
        <translation>Der Standard stammt vom Juni 2025, diese Ergebnisse sind also Hochrechnungen.</translation>
    </message>
    <message>
        <source>It needs the least care, since any network team knows it.</source>
        <translation>Es braucht die wenigste Pflege, da jedes Netzwerkteam es kennt.</translation>
    </message>
    <message>
        <source>The optics may have to be reprogrammed.</source>
        <translation>Die Optiken müssen vielleicht umprogrammiert werden.</translation>
    </message>
    <message>
        <source>It needs another layer of switches, and new cabling.</source>
        <translation>Es braucht eine weitere Ebene von Switches und neue Verkabelung.</translation>
    </message>
    <message>
        <source>Some cables have to move to the new switches.</source>
        <translation>Einige Kabel müssen an die neuen Switches umgesteckt werden.</translation>
    </message>
    <message>
        <source>Effort to run it</source>
        <translation>Betriebsaufwand</translation>
    </message>
    <message>
        <source>Changing the network later</source>
        <translation>Späterer Wechsel des Netzes</translation>
    </message>
    <message>
        <source>Doubling the GPUs later</source>
        <translation>Späteres Verdoppeln der GPUs</translation>
    </message>
    <message>
        <source>Some of these designs train models and some serve them. Compare each kind by itself, or add them up under “Bought together”.</source>
        <translation>Einige dieser Entwürfe trainieren Modelle, andere betreiben sie. Vergleichen Sie jede Art für sich oder addieren Sie sie unter „Gemeinsam gekauft“.</translation>
    </message>
    <message>
        <source>At that load, a million tokens cost %1 on %2 and %3 on %4.</source>
        <translation>Bei dieser Last kostet eine Million Token %1 auf %2 und %3 auf %4.</translation>
    </message>
    <message>
        <source>Over your mix of jobs, a billion tokens of work cost %1 on %2 and %3 on %4.</source>
        <translation>Über Ihren Job-Mix kostet eine Milliarde Token Arbeit %1 auf %2 und %3 auf %4.</translation>
    </message>
    <message>
        <source>With failures counted, a billion tokens of training cost %1 on %2 and %3 on %4.</source>
        <translation>Ausfälle eingerechnet kostet eine Milliarde Token Training %1 auf %2 und %3 auf %4.</translation>
    </message>
    <message>
        <source>Prices and speeds are uncertain, so the first is likely between %2 and %1 cheaper.</source>
        <translation>Preise und Tempo sind unsicher, der erste Entwurf ist also wahrscheinlich zwischen %2 und %1 günstiger.</translation>
    </message>
    <message>
        <source>Prices and speeds are uncertain, so the first could be anywhere from %1 cheaper to %2 dearer.</source>
        <translation>Preise und Tempo sind unsicher, der erste Entwurf kann also zwischen %1 günstiger und %2 teurer sein.</translation>
    </message>
    <message>
        <source>%1 It is also too close to call against %2.</source>
        <translation>%1 Auch gegenüber %2 ist es zu knapp für ein Urteil.</translation>
    </message>
    <message>
        <source>The designs run the job with different settings (%1). That can matter more than the network does.</source>
        <translation>Die Entwürfe führen den Job mit verschiedenen Einstellungen aus (%1). Das kann mehr ausmachen als das Netz.</translation>
    </message>
    <message>
        <source>The comparison is uneven, because %1 is simulated with broken parts for its whole term.</source>
        <translation>Der Vergleich ist ungleich, weil %1 über die ganze Laufzeit mit defekten Teilen simuliert wird.</translation>
    </message>
    <message>
        <source>The designs recover from failures in different ways (%1).</source>
        <translation>Die Entwürfe erholen sich auf verschiedene Weise von Ausfällen (%1).</translation>
    </message>
    <message>
        <source>On %1 the same GPUs read the prompts and write the answers, while other designs keep those apart. That can matter more than the network does.</source>
        <translation>Bei %1 lesen dieselben GPUs die Prompts und schreiben die Antworten, während andere Entwürfe das trennen. Das kann mehr ausmachen als das Netz.</translation>
    </message>
    <message>
        <source>The comparison is uneven, because the network of %1 is left untuned.</source>
        <translation>Der Vergleich ist ungleich, weil das Netz von %1 nicht abgestimmt ist.</translation>
    </message>
    <message>
        <source>On %1 the job is divided among the GPUs as you set it, while the others get the fastest division.</source>
        <translation>Bei %1 wird der Job so auf die GPUs verteilt, wie Sie es festgelegt haben, die anderen erhalten die schnellste Aufteilung.</translation>
    </message>
    <message>
        <source>The prices are uneven: more of the network of %1 is at prices that you entered, while the others rest on the catalogue.</source>
        <translation>Die Preise sind ungleich: Mehr vom Netz von %1 steht zu Preisen, die Sie eingegeben haben, die anderen beruhen auf dem Katalog.</translation>
    </message>
    <message>
        <source>We repeated the sums %1 times with other prices. Eight in ten results fall within the ranges shown. How far prices vary is an estimate.</source>
        <translation>Wir haben %1-mal mit anderen Preisen gerechnet. Acht von zehn Ergebnissen liegen in den gezeigten Spannen. Wie weit die Preise streuen, ist geschätzt.</translation>
    </message>
    <message>
        <source>We repeated the sums %1 times with other prices, speeds, failure rates and chance collisions. Eight in ten results fall within the ranges shown. How far prices and failure rates vary is an estimate.</source>
        <translation>Wir haben %1-mal mit anderen Preisen, Geschwindigkeiten, Ausfallraten und Zufallskollisionen gerechnet. Acht von zehn Ergebnissen liegen in den gezeigten Spannen. Wie weit Preise und Ausfallraten streuen, ist geschätzt.</translation>
    </message>
    <message>
        <source>%1 does not meet the need. %2</source>
        <translation>%1 deckt den Bedarf nicht. %2</translation>
    </message>
    <message>
        <source>The combined purchase does not meet the need. %1</source>
        <translation>Der gemeinsame Kauf deckt den Bedarf nicht. %1</translation>
    </message>
    <message>
        <source>%2 costs %3 over the term and can answer %4 requests, compared with %1.</source>
        <translation>%2 kostet über die Laufzeit %3 und kann %4 Anfragen beantworten, verglichen mit %1.</translation>
    </message>
    <message>
        <source>%2 costs %3 over the term and trains %4, compared with %1.</source>
        <translation>%2 kostet über die Laufzeit %3 und trainiert %4, verglichen mit %1.</translation>
    </message>
    <message>
        <source>These causes come from the simulation, to guide the repair. They are not part of the verdict.</source>
        <translation>Diese Ursachen stammen aus der Simulation und sollen die Reparatur leiten. Sie gehören nicht zum Urteil.</translation>
    </message>
    <message>
        <source>We changed one assumption at a time, and left all the others as they are.</source>
        <translation>Wir haben jeweils eine Annahme geändert und alle anderen belassen.</translation>
    </message>
    <message>
        <source>What failures cost</source>
        <translation>Was Ausfälle kosten</translation>
    </message>
    <message>
        <source>The last payment is due only once we have signed the record of the acceptance tests.</source>
        <translation>Die letzte Zahlung ist erst fällig, wenn wir das Protokoll der Abnahmetests unterschrieben haben.</translation>
    </message>
    <message>
        <source>Each day that the cluster stands still costs %1. We expect an interruption %2, which leaves %3 of the time for work. The lost time costs %4 over the term, and the network causes %5 of it.</source>
        <translation>Jeder Tag, an dem der Cluster stillsteht, kostet %1. Wir erwarten eine Unterbrechung %2, womit %3 der Zeit für Arbeit bleiben. Die verlorene Zeit kostet über die Laufzeit %4, und das Netz verursacht %5 davon.</translation>
    </message>
    <message>
        <source>If the most important switch fails, we lose %1.</source>
        <translation>Fällt der wichtigste Switch aus, verlieren wir %1.</translation>
    </message>
    <message>
        <source>To buy</source>
        <translation>Kaufpreis</translation>
    </message>
    <message>
        <source>Time for one training run</source>
        <translation>Dauer eines Trainingslaufs</translation>
    </message>
    <message>
        <source>(does not meet the need)</source>
        <translation>(deckt den Bedarf nicht)</translation>
    </message>
    <message>
        <source>This is revision %1 of %2, calculated with version %3 of the planner&apos;s model. All figures are simulated.</source>
        <translation>Dies ist Stand %1 von %2, berechnet mit Version %3 des Modells. Alle Zahlen sind simuliert.</translation>
    </message>
    <message>
        <source>Our choice</source>
        <translation>Unsere Wahl</translation>
    </message>
    <message>
        <source>A token is a word or a piece of one, and the fabric is the network between the servers.</source>
        <translation>Ein Token ist ein Wort oder ein Teil davon, und die Fabric ist das Netz zwischen den Servern.</translation>
    </message>
    <message>
        <source>MFU is the share of the GPUs&apos; computing power that does useful work.</source>
        <translation>MFU ist der Anteil der Rechenleistung der GPUs, der nützliche Arbeit leistet.</translation>
    </message>
    <message>
        <source>The cost of a token is for the demand that we expect. The true figure lies within the brackets eight times in ten.</source>
        <translation>Die Kosten eines Tokens gelten für die erwartete Nachfrage. Der wahre Wert liegt in acht von zehn Fällen innerhalb der Klammern.</translation>
    </message>
    <message>
        <source>The true figure lies within the brackets eight times in ten.</source>
        <translation>Der wahre Wert liegt in acht von zehn Fällen innerhalb der Klammern.</translation>
    </message>
    <message>
        <source>The full report has %1 more of the designs.</source>
        <translation>Der vollständige Bericht enthält %1 weitere der Entwürfe.</translation>
    </message>
    <message>
        <source>What the money buys</source>
        <translation>Was das Geld bringt</translation>
    </message>
    <message>
        <source>on neighbouring servers</source>
        <translation>auf benachbarten Servern</translation>
    </message>
    <message>
        <source>on whichever servers are free</source>
        <translation>auf beliebigen freien Servern</translation>
    </message>
    <message>
        <source>placed close together</source>
        <translation>nah beieinander platziert</translation>
    </message>
    <message>
        <source>We need %1 GPUs for %2</source>
        <translation>Wir brauchen %1 GPUs für %2</translation>
    </message>
    <message>
        <source>We need up to %1 GPUs for %2</source>
        <translation>Wir brauchen bis zu %1 GPUs für %2</translation>
    </message>
    <message>
        <source>Every option is judged on this work, over this term. If the need is wrong, so is the answer.</source>
        <translation>Jede Option wird an dieser Arbeit und dieser Laufzeit gemessen. Ist der Bedarf falsch, ist es auch die Antwort.</translation>
    </message>
    <message>
        <source>The options cost from %1 to %2 over the term</source>
        <translation>Die Optionen kosten über die Laufzeit %1 bis %2</translation>
    </message>
    <message numerus="yes">
        <source>We compare %Ln option(s)</source>
        <translation>
            <numerusform>Wir betrachten %Ln Option</numerusform>
            <numerusform>Wir vergleichen %Ln Optionen</numerusform>
        </translation>
    </message>
    <message>
        <source>The rows in bold are those in which the options differ.</source>
        <translation>In den fett gedruckten Zeilen unterscheiden sich die Optionen.</translation>
    </message>
    <message>
        <source>One step of each design, side by side</source>
        <translation>Ein Schritt jedes Entwurfs im Vergleich</translation>
    </message>
    <message>
        <source>One step of training, side by side</source>
        <translation>Ein Trainingsschritt im Vergleich</translation>
    </message>
    <message>
        <source>This is what crosses the network in one step of the work</source>
        <translation>Das geht in einem Arbeitsschritt über das Netz</translation>
    </message>
    <message>
        <source>Colour shows the links that hold traffic back. No published measurement checks how much that slows the work.</source>
        <translation>Farbe zeigt die Verbindungen, die Verkehr aufhalten. Keine veröffentlichte Messung prüft, wie sehr das die Arbeit bremst.</translation>
    </message>
    <message>
        <source>The servers are at the bottom and the switches above them. Work advances in steps, and each step ends only when its slowest transfer does. The picture shows the worst moment of one step.</source>
        <translation>Unten stehen die Server, darüber die Switches. Die Arbeit geht in Schritten voran, und jeder Schritt endet erst mit seiner langsamsten Übertragung. Das Bild zeigt den schlimmsten Moment eines Schritts.</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 auf %2</translation>
    </message>
    <message>
        <source>A week of jobs, at its worst hour</source>
        <translation>Eine Woche voller Jobs, in ihrer schlimmsten Stunde</translation>
    </message>
    <message>
        <source>The same jobs arrive on both designs, and one link is unreliable on Thursday. The strip at the bottom shows which job holds which servers. The money is the cost of the GPU-hours that a perfect network would have saved.</source>
        <translation>Auf beiden Entwürfen treffen dieselben Jobs ein, und am Donnerstag ist eine Verbindung unzuverlässig. Der Streifen unten zeigt, welcher Job welche Server belegt. Der Betrag sind die Kosten der GPU-Stunden, die ein perfektes Netz gespart hätte.</translation>
    </message>
    <message>
        <source>The fastest option does %1 more work than the slowest</source>
        <translation>Die schnellste Option leistet %1 mehr als die langsamste</translation>
    </message>
    <message>
        <source>These are the figures of each option</source>
        <translation>Dies sind die Zahlen jeder Option</translation>
    </message>
    <message>
        <source>The bars show how far each option lies from %1. Its own figure stands in its row.</source>
        <translation>Die Balken zeigen, wie weit jede Option von %1 abweicht. Dessen eigener Wert steht in seiner Zeile.</translation>
    </message>
    <message>
        <source>Failures take %1 of the time</source>
        <translation>Ausfälle kosten %1 der Zeit</translation>
    </message>
    <message>
        <source>In a cluster of this size something is always broken. Each failure stops the job, which then repeats the work since it was last saved. All costs of work in these slides include that.</source>
        <translation>In einem Cluster dieser Größe ist immer etwas defekt. Jeder Ausfall hält den Job an, der dann die Arbeit seit der letzten Sicherung wiederholt. Alle Kosten der Arbeit in diesen Folien schließen das ein.</translation>
    </message>
    <message>
        <source>No plausible change to one assumption makes %1 the better buy</source>
        <translation>Keine plausible Änderung einer Annahme macht %1 zum besseren Kauf</translation>
    </message>
    <message numerus="yes">
        <source>%Ln plausible change(s) would make %1 the better buy</source>
        <translation>
            <numerusform>%Ln plausible Änderung würde %1 zum besseren Kauf machen</numerusform>
            <numerusform>%Ln plausible Änderungen würden %1 zum besseren Kauf machen</numerusform>
        </translation>
    </message>
    <message>
        <source>The range that we tried</source>
        <translation>Die geprüfte Spanne</translation>
    </message>
    <message>
        <source>It does not change</source>
        <translation>Sie kippt nicht</translation>
    </message>
    <message>
        <source>%1, which is unlikely</source>
        <translation>%1, was unwahrscheinlich ist</translation>
    </message>
    <message>
        <source>Suppliers and upkeep do not tell the options apart</source>
        <translation>Anbieter und Pflege unterscheiden die Optionen nicht</translation>
    </message>
    <message>
        <source>The options also differ in suppliers, upkeep and room to grow</source>
        <translation>Die Optionen unterscheiden sich auch in Anbietern, Pflege und Ausbaureserve</translation>
    </message>
    <message>
        <source>None of this is in the verdict. Where the costs are close, it may decide.</source>
        <translation>Nichts davon fließt in das Urteil ein. Liegen die Kosten nah beieinander, kann es den Ausschlag geben.</translation>
    </message>
    <message>
        <source>We choose %1</source>
        <translation>Wir wählen %1</translation>
    </message>
    <message>
        <source>All figures are simulated, and the prices are before tax.</source>
        <translation>Alle Zahlen sind simuliert, und die Preise gelten vor Steuern.</translation>
    </message>
    <message>
        <source>What if we buy twice as many GPUs?</source>
        <translation>Was, wenn wir doppelt so viele GPUs kaufen?</translation>
    </message>
    <message>
        <source>What if we buy half as many GPUs?</source>
        <translation>Was, wenn wir halb so viele GPUs kaufen?</translation>
    </message>
    <message>
        <source>What if we keep the cluster for only two years?</source>
        <translation>Was, wenn wir den Cluster nur zwei Jahre behalten?</translation>
    </message>
    <message>
        <source>What if the GPUs have work for only half of the time?</source>
        <translation>Was, wenn die GPUs nur die Hälfte der Zeit Arbeit haben?</translation>
    </message>
    <message>
        <source>What if jobs are scattered over the cluster?</source>
        <translation>Was, wenn die Jobs über den Cluster verstreut sind?</translation>
    </message>
    <message>
        <source>Settings lost, with the skills</source>
        <translation>Verlorene Einstellungen, mit Kenntnissen</translation>
    </message>
    <message>
        <source>Settings lost, without the skills</source>
        <translation>Verlorene Einstellungen, ohne Kenntnisse</translation>
    </message>
    <message>
        <source>Time to find a fault, with the skills</source>
        <translation>Zeit bis zum Fund eines Fehlers, mit Kenntnissen</translation>
    </message>
    <message>
        <source>Time to find a fault, without the skills</source>
        <translation>Zeit bis zum Fund eines Fehlers, ohne Kenntnisse</translation>
    </message>
    <message>
        <source>the slowest answers under load</source>
        <translation>die langsamsten Antworten unter Last</translation>
    </message>
    <message>
        <source>how often a copy of the model is down</source>
        <translation>wie oft eine Kopie des Modells ausfällt</translation>
    </message>
    <message>
        <source>sending prompts between GPUs</source>
        <translation>das Senden von Prompts zwischen GPUs</translation>
    </message>
    <message>
        <source>a model that spans servers in stages</source>
        <translation>ein Modell, das in Stufen über Server verteilt ist</translation>
    </message>
    <message>
        <source>the cost of uneven load in mixture-of-experts models</source>
        <translation>die Kosten ungleicher Last in Mixture-of-Experts-Modellen</translation>
    </message>
    <message>
        <source>how a step&apos;s time divides</source>
        <translation>wie sich die Zeit eines Schritts aufteilt</translation>
    </message>
    <message>
        <source>No published measurement checks these parts of the simulation: %1.</source>
        <translation>Keine veröffentlichte Messung prüft diese Teile der Simulation: %1.</translation>
    </message>
    <message>
        <source>%1: the range covers eight in ten of %2 published cases. Each was predicted without using its own source.</source>
        <translation>%1: Die Spanne deckt acht von zehn der %2 veröffentlichten Fälle ab. Jeder wurde ohne seine eigene Quelle vorhergesagt.</translation>
    </message>
    <message>
        <source>No published measurement covers %1, so this result is a projection.</source>
        <translation>Keine veröffentlichte Messung deckt %1 ab, dieses Ergebnis ist also eine Hochrechnung.</translation>
    </message>
    <message>
        <source>Only one or two published measurements cover %1, so this result is less certain.</source>
        <translation>Nur ein oder zwei veröffentlichte Messungen decken %1 ab, dieses Ergebnis ist also weniger sicher.</translation>
    </message>
    <message>
        <source>&lt;%1 points</source>
        <translation>&lt;%1 Punkte</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 Punkte</translation>
    </message>
    <message>
        <source>%1 Where a row says “no end”, jobs arrive faster than they finish.</source>
        <translation>%1 Wo eine Zeile „kein Ende“ sagt, kommen Jobs schneller an, als sie fertig werden.</translation>
    </message>
    <message>
        <source>All costs over the term, divided by the work that is done in it despite failures.</source>
        <translation>Alle Kosten der Laufzeit, geteilt durch die Arbeit, die darin trotz Ausfällen geleistet wird.</translation>
    </message>
    <message>
        <source>How long it takes to train on all the tokens once, with failures and checkpoints.</source>
        <translation>Wie lange es dauert, einmal mit allen Token zu trainieren, samt Ausfällen und Checkpoints.</translation>
    </message>
    <message>
        <source>The part of the cost of ownership that falls on one training run.</source>
        <translation>Der Teil der Gesamtkosten, der auf einen Trainingslauf entfällt.</translation>
    </message>
    <message>
        <source>The share of the time that would be saved if the network took no time at all.</source>
        <translation>Der Anteil der Zeit, der gespart würde, wenn das Netz gar keine Zeit bräuchte.</translation>
    </message>
    <message>
        <source>The share of the time that is left for work after failures, checkpoints and repairs.</source>
        <translation>Der Anteil der Zeit, der nach Ausfällen, Checkpoints und Reparaturen für Arbeit bleibt.</translation>
    </message>
    <message>
        <source>Make It Unre&amp;liable</source>
        <translation>Unzuver&amp;lässig machen</translation>
    </message>
    <message>
        <source>Expected a file name that ends in .pdf, .pptx or .html, found %1.</source>
        <translation>Erwartet wurde ein Dateiname, der auf .pdf, .pptx oder .html endet, gefunden wurde %1.</translation>
    </message>
    <message>
        <source>PowerPoint presentations (*.pptx)</source>
        <translation>PowerPoint-Präsentationen (*.pptx)</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>Webseiten (*.html)</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Moment of the step</source>
        <translation>Zeitpunkt im Schritt</translation>
    </message>
    <message>
        <source>More ▾</source>
        <translation>Mehr ▾</translation>
    </message>
    <message>
        <source>Record this design in the project as the one that you have chosen.</source>
        <translation>Diesen Entwurf im Projekt als den von Ihnen gewählten festhalten.</translation>
    </message>
    <message>
        <source>Why you chose it, for the memo and the slides.</source>
        <translation>Warum Sie ihn gewählt haben, für die Vorlage und die Folien.</translation>
    </message>
    <message>
        <source>Also write the slides as PDF or PPTX, or a web page as HTML.</source>
        <translation>Zusätzlich die Folien als PDF oder PPTX oder eine Webseite als HTML schreiben.</translation>
    </message>
    <message>
        <source>No design of %1 is marked as bought together. Save some with --in-estate yes.</source>
        <translation>Kein Entwurf von %1 ist als gemeinsam gekauft markiert. Speichern Sie welche mit --in-estate yes.</translation>
    </message>
    <message>
        <source>Over your mix of jobs, %1 of the work is lost in waiting for the network. The other figures are for one job of %2.</source>
        <translation>Über Ihren Job-Mix gehen %1 der Arbeit durch Warten auf das Netz verloren. Die übrigen Zahlen gelten für einen Job mit %2.</translation>
    </message>
    <message>
        <source>A cloud would have to offer reserved GPUs for less than %1 an hour each to be cheaper than owning them.</source>
        <translation>Eine Cloud müsste reservierte GPUs für weniger als je %1 pro Stunde anbieten, um günstiger zu sein als der Besitz.</translation>
    </message>
    <message>
        <source>Renting by the hour is cheapest only if the GPUs are busy under %1 of the time.</source>
        <translation>Stundenweise Miete ist nur am günstigsten, wenn die GPUs weniger als %1 der Zeit ausgelastet sind.</translation>
    </message>
    <message>
        <source>In today&apos;s money, at a discount rate of %3, %1 costs %2.</source>
        <translation>In heutigem Geld, bei einem Abzinsungssatz von %3, kostet %1 %2.</translation>
    </message>
    <message>
        <source>One failed switch can stop the whole of that cluster.</source>
        <translation>Ein ausgefallener Switch kann diesen ganzen Cluster anhalten.</translation>
    </message>
    <message>
        <source>With the difference in speed counted, it saves %1.</source>
        <translation>Den Unterschied im Tempo eingerechnet, spart es %1.</translation>
    </message>
    <message>
        <source>With the difference in speed counted, it saves %1, and spends %2 in addition.</source>
        <translation>Den Unterschied im Tempo eingerechnet, spart es %1 und gibt zusätzlich %2 aus.</translation>
    </message>
    <message>
        <source>%1, the work costs %2 more on %4 than on %3.</source>
        <translation>%1, kostet die Arbeit auf %4 um %2 mehr als auf %3.</translation>
    </message>
    <message>
        <source>%1, %2 cannot run the job.</source>
        <translation>%1, kann %2 den Job nicht ausführen.</translation>
    </message>
    <message>
        <source>More links between its switches would remove that risk, and add %1 to its cost.</source>
        <translation>Mehr Verbindungen zwischen seinen Switches würden dieses Risiko beseitigen und seine Kosten um %1 erhöhen.</translation>
    </message>
    <message>
        <source>Faster ports and more links between its switches would remove that risk, and add %1 to its cost.</source>
        <translation>Schnellere Ports und mehr Verbindungen zwischen seinen Switches würden dieses Risiko beseitigen und seine Kosten um %1 erhöhen.</translation>
    </message>
    <message>
        <source>Faster ports would remove that risk, and add %1 to its cost.</source>
        <translation>Schnellere Ports würden dieses Risiko beseitigen und seine Kosten um %1 erhöhen.</translation>
    </message>
    <message>
        <source>Network equipment makes up %1 of the price, and %2 of that rests on catalogue prices. One seller can ask twice what another does.</source>
        <translation>Netzwerktechnik macht %1 des Preises aus, und %2 davon beruhen auf Katalogpreisen. Ein Anbieter kann das Doppelte eines anderen verlangen.</translation>
    </message>
    <message>
        <source>If you move to %1: %2</source>
        <translation>Bei einem Wechsel zu %1: %2</translation>
    </message>
    <message>
        <source>With its running costs, it comes to %1 over the term.</source>
        <translation>Mit den Betriebskosten sind es über die Laufzeit %1.</translation>
    </message>
    <message>
        <source>By the usual rules of thumb, these favour %1</source>
        <translation>Nach den üblichen Faustregeln spricht dies für %1</translation>
    </message>
    <message>
        <source>The GPUs wait for the network for %1 of each step</source>
        <translation>Die GPUs warten %1 jedes Schritts auf das Netz</translation>
    </message>
    <message>
        <source>With many jobs at once, the network wastes %1 over the term</source>
        <translation>Bei vielen gleichzeitigen Jobs vergeudet das Netz über die Laufzeit %1</translation>
    </message>
    <message>
        <source>Colour shows links that hold traffic back. The amounts are part of the cost over the term, and assume that every week is like this one. No measurement checks how much jobs slow each other.</source>
        <translation>Farbe zeigt Verbindungen, die Verkehr aufhalten. Die Beträge sind Teil der Kosten der Laufzeit und nehmen an, dass jede Woche wie diese ist. Keine Messung prüft, wie sehr Jobs einander bremsen.</translation>
    </message>
    <message>
        <source>This part: %1, GPUs wait %2</source>
        <translation>Dieser Teil: %1, GPUs warten %2</translation>
    </message>
    <message>
        <source>port %1</source>
        <translation>Port %1</translation>
    </message>
</context>
<context>
    <name>planner::TimelineBar</name>
    <message>
        <source>Timeline of the step</source>
        <translation>Zeitleiste des Schritts</translation>
    </message>
    <message>
        <source>%1, waits %2</source>
        <translation>%1, wartet %2</translation>
    </message>
    <message>
        <source>%1: the GPUs compute, and nothing crosses the fabric.</source>
        <translation>%1: Die GPUs rechnen, und nichts läuft über die Fabric.</translation>
    </message>
    <message>
        <source>%1: %2.
%3 × %4 in each step; the GPUs wait %5 for it.</source>
        <translation>%1: %2.
%3 × %4 je Schritt; die GPUs warten %5 darauf.</translation>
    </message>
</context>
<context>
    <name>planner::TrafficCanvas</name>
    <message>
        <source>Fabric diagram</source>
        <translation>Fabric-Diagramm</translation>
    </message>
    <message>
        <source>%1 × %2, shaded by pipeline stage</source>
        <translation>%1 × %2, nach Pipeline-Stufe schattiert</translation>
    </message>
    <message>
        <source>%1 × %2, coloured by job</source>
        <translation>%1 × %2, nach Job gefärbt</translation>
    </message>
    <message>
        <source>%1 × %2; the dark ones read prompts, and the light ones write answers</source>
        <translation>%1 × %2; die dunklen lesen Prompts, die hellen schreiben Antworten</translation>
    </message>
    <message>
        <source>%1, %2 ports</source>
        <translation>%1, %2 Ports</translation>
    </message>
    <message>
        <source>Generic switch</source>
        <translation>Generischer Switch</translation>
    </message>
    <message>
        <source>Links: %1 up, %2 down</source>
        <translation>Links: %1 aufwärts, %2 abwärts</translation>
    </message>
    <message>
        <source>Worst link at this moment: demand is %1 times its capacity</source>
        <translation>Schlechtester Link in diesem Moment: Der Bedarf ist das %1-Fache seiner Kapazität</translation>
    </message>
    <message>
        <source>Fault: %1. Right-click to repair it.</source>
        <translation>Störung: %1. Zum Beheben rechts klicken.</translation>
    </message>
    <message>
        <source>Right-click to break it.</source>
        <translation>Ein Rechtsklick löst eine Störung aus.</translation>
    </message>
    <message>
        <source>%1 to %2: %3 × %4
Mean load %5 up, %6 down
Worst link: demand %7 × its capacity</source>
        <translation>%1 zu %2: %3 × %4
Mittlere Last %5 aufwärts, %6 abwärts
Schlechtester Link: Bedarf %7 × Kapazität</translation>
    </message>
</context>
<context>
    <name>planner::TrafficPane</name>
    <message>
        <source>Design</source>
        <translation>Entwurf</translation>
    </message>
    <message>
        <source>Worst hotspots</source>
        <translation>Größte Engpässe</translation>
    </message>
    <message>
        <source>each alone, per step</source>
        <translation>einzeln, je Schritt</translation>
    </message>
    <message>
        <source>%1 ms of %2 ms · The mean step of a copy of the model, which writes one token for each request · Now: %3</source>
        <translation>%1 ms von %2 ms · Mittlerer Schritt einer Modellkopie, der je Anfrage ein Token schreibt · Jetzt: %3</translation>
    </message>
    <message>
        <source>%1 s of %2 s · Transfers run beside compute, and are shown stretched, with their repeats in one · Now: %3</source>
        <translation>%1 s von %2 s · Transfers laufen neben dem Rechnen, hier gedehnt und samt Wiederholungen in einem · Jetzt: %3</translation>
    </message>
    <message>
        <source>nothing on the fabric</source>
        <translation>nichts auf der Fabric</translation>
    </message>
</context>
<context>
    <name>planner::TraitsView</name>
    <message>
        <source>Beyond the numbers</source>
        <translation>Jenseits der Zahlen</translation>
    </message>
    <message>
        <source>Nothing on this tab is counted in the verdict.</source>
        <translation>Nichts auf dieser Seite fließt in das Urteil ein.</translation>
    </message>
</context>
<context>
    <name>planner::VerdictPanel</name>
    <message>
        <source>Baseline</source>
        <translation>Basis</translation>
    </message>
    <message>
        <source>Present (F5)</source>
        <translation>Vorführen (F5)</translation>
    </message>
    <message>
        <source>Snapshot…</source>
        <translation>Festhalten…</translation>
    </message>
    <message>
        <source>Simulating…</source>
        <translation>Simulation…</translation>
    </message>
    <message>
        <source>Comparing %1 of %2</source>
        <translation>%1 von %2 im Vergleich</translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation>Gegen %1</translation>
    </message>
    <message>
        <source>At most %1 at a time: take one out first</source>
        <translation>Höchstens %1 zugleich: erst einen abwählen</translation>
    </message>
    <message>
        <source>Choose what is compared</source>
        <translation>Verglichene Entwürfe wählen</translation>
    </message>
    <message>
        <source>Limits…</source>
        <translation>Grenzen…</translation>
    </message>
    <message>
        <source>The budget, the deadline and the power limit that a design must keep to.</source>
        <translation>Das Budget, die Frist und die Leistungsgrenze, die ein Entwurf einhalten muss.</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Grenzen</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Festlegen</translation>
    </message>
    <message>
        <source>&amp;Budget in %1</source>
        <translation>&amp;Budget in %1</translation>
    </message>
    <message>
        <source>&amp;Deadline in days</source>
        <translation>&amp;Frist in Tagen</translation>
    </message>
    <message>
        <source>&amp;Power in kW</source>
        <translation>&amp;Leistung in kW</translation>
    </message>
    <message>
        <source>Set the limits</source>
        <translation>Grenzen festlegen</translation>
    </message>
    <message>
        <source>Give them all the need of %1</source>
        <translation>Allen den Bedarf von %1 geben</translation>
    </message>
    <message>
        <source>A design that exceeds one of these cannot win. The deadline is for one training run. An empty field sets no limit.</source>
        <translation>Ein Entwurf, der eine dieser Grenzen überschreitet, kann nicht gewinnen. Die Frist gilt für einen Trainingslauf. Ein leeres Feld setzt keine Grenze.</translation>
    </message>
    <message>
        <source>Record our choice…</source>
        <translation>Unsere Wahl festhalten…</translation>
    </message>
    <message>
        <source>Duplicate this design and change the copy, choose More &gt; Search for designs, or start from your need with “Plan a cluster” at the top right.</source>
        <translation>Duplizieren Sie diesen Entwurf und ändern Sie die Kopie, wählen Sie Mehr &gt; Entwürfe suchen oder beginnen Sie oben rechts mit „Cluster planen“ bei Ihrem Bedarf.</translation>
    </message>
    <message>
        <source>Our Choice</source>
        <translation>Unsere Wahl</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Festhalten</translation>
    </message>
    <message>
        <source>We &amp;choose</source>
        <translation>Wir &amp;wählen</translation>
    </message>
    <message>
        <source>Not decided yet</source>
        <translation>Noch nicht entschieden</translation>
    </message>
    <message>
        <source>Our &amp;reasons</source>
        <translation>Unsere &amp;Gründe</translation>
    </message>
    <message>
        <source>The memo, the slides and the brief follow your choice. If the simulation favours another design, the memo says so, and by how much money. Vendors never see your reasons.</source>
        <translation>Die Vorlage, die Folien und das Lastenheft folgen Ihrer Wahl. Spricht die Simulation für einen anderen Entwurf, sagt die Vorlage das, und um wie viel Geld es geht. Anbieter sehen Ihre Gründe nie.</translation>
    </message>
    <message>
        <source>Record the choice</source>
        <translation>Die Wahl festhalten</translation>
    </message>
    <message>
        <source>The simulation&apos;s verdict: %1</source>
        <translation>Das Urteil der Simulation: %1</translation>
    </message>
</context>
<context>
    <name>planner::WeekPane</name>
    <message>
        <source>The work, for all designs</source>
        <translation>Die Arbeit, für alle Entwürfe</translation>
    </message>
    <message>
        <source>Edit the jobs…</source>
        <translation>Jobs bearbeiten…</translation>
    </message>
    <message>
        <source>Load…</source>
        <translation>Laden…</translation>
    </message>
    <message>
        <source>Load a table of jobs, or the output of Slurm&apos;s sacct from the cluster that you have.</source>
        <translation>Laden Sie eine Tabelle von Jobs oder die Ausgabe von Slurms sacct aus Ihrem heutigen Cluster.</translation>
    </message>
    <message>
        <source>Design</source>
        <translation>Entwurf</translation>
    </message>
    <message>
        <source>The jobs</source>
        <translation>Die Jobs</translation>
    </message>
    <message>
        <source>Queueing, by scheduler</source>
        <translation>Warteschlange, nach Scheduler</translation>
    </message>
    <message>
        <source>Beside the job on show</source>
        <translation>Neben dem gezeigten Job</translation>
    </message>
    <message>
        <source>Slowdown by neighbours</source>
        <translation>Bremsung durch Nachbarn</translation>
    </message>
</context>
<context>
    <name>planner::WeekPlayer</name>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>A week of jobs</source>
        <translation>Eine Woche mit Jobs</translation>
    </message>
    <message>
        <source>Hour of the week</source>
        <translation>Stunde der Woche</translation>
    </message>
    <message>
        <source>Worst hour</source>
        <translation>Schlimmste Stunde</translation>
    </message>
    <message>
        <source>Simulating the jobs…</source>
        <translation>Die Jobs werden simuliert…</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>The links show each two hours at their busiest, with all jobs sending. Click one for its cost. No measurement checks how much jobs slow each other.</source>
        <translation>Die Verbindungen zeigen je zwei Stunden bei höchster Last, wenn alle Jobs senden. Ein Klick zeigt die Kosten einer Verbindung. Keine Messung prüft, wie stark sich Jobs gegenseitig bremsen.</translation>
    </message>
</context>
<context>
    <name>planner::WhatIfBar</name>
    <message>
        <source>as planned</source>
        <translation>wie geplant</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPUs</translation>
    </message>
    <message>
        <source>half</source>
        <translation>halb</translation>
    </message>
    <message>
        <source>twice</source>
        <translation>doppelt</translation>
    </message>
    <message>
        <source>four times</source>
        <translation>vierfach</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>Anfragen</translation>
    </message>
    <message>
        <source>%1 a second</source>
        <translation>%1 pro Sek.</translation>
    </message>
    <message>
        <source>Per token</source>
        <translation>Je Token</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>Job</translation>
    </message>
    <message>
        <source>Busy</source>
        <translation>Nutzung</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Years</source>
        <translation>Jahre</translation>
    </message>
    <message>
        <source>Switch price</source>
        <translation>Switch-Preis</translation>
    </message>
    <message>
        <source>as listed</source>
        <translation>laut Liste</translation>
    </message>
    <message>
        <source>%1 −%2%</source>
        <translation>%1 −%2&#xa0;%</translation>
    </message>
    <message>
        <source>%1 +%2%</source>
        <translation>%1 +%2&#xa0;%</translation>
    </message>
    <message>
        <source>Links down</source>
        <translation>Link-Ausfälle</translation>
    </message>
</context>
<context>
    <name>planner::WiringPane</name>
    <message>
        <source>Cables to put right</source>
        <translation>Zu berichtigende Kabel</translation>
    </message>
    <message>
        <source>Export the installer&apos;s list…</source>
        <translation>Liste für den Installateur exportieren…</translation>
    </message>
    <message>
        <source>Remove this file</source>
        <translation>Diese Datei entfernen</translation>
    </message>
    <message>
        <source>From %1.</source>
        <translation>Aus %1.</translation>
    </message>
    <message>
        <source>A dashed line shows where a link belongs.</source>
        <translation>Eine gestrichelte Linie zeigt, wohin eine Verbindung gehört.</translation>
    </message>
</context>
<context>
    <name>planner::WorkPicker</name>
    <message>
        <source>One model</source>
        <translation>Ein Modell</translation>
    </message>
    <message>
        <source>One job has the whole cluster, or one model is served.</source>
        <translation>Ein Job hat den ganzen Cluster, oder ein Modell wird bedient.</translation>
    </message>
    <message>
        <source>The mix that the project has now.</source>
        <translation>Der Mix, den das Projekt jetzt hat.</translation>
    </message>
</context>
</TS>
