#include "io/topology_writers.h"
#include "purchase/topology/hostlist.h"
#include "purchase/topology/import.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

using namespace planner;
using namespace testing;

namespace {

QStringList namesOf(const Drawing& drawing, DeviceKind kind)
{
    QStringList names;
    for (const DrawnDevice& device : drawing.devices) {
        if (device.kind == kind)
            names << device.name;
    }
    return names;
}

/// Sorted, each as "lower/port>upper@Gb/s".
QStringList cablesOf(const Drawing& drawing)
{
    QStringList cables;
    for (const DrawnCable& cable : drawing.cables) {
        cables << drawing.find(cable.lower)->name + u'/' + QString::number(cable.port) + u'>' +
                      drawing.find(cable.upper)->name + u'@' + QString::number(inGbps(cable.rate));
    }
    cables.sort();
    return cables;
}

QString countsOf(const Survey& survey)
{
    return QStringLiteral("%1 switches, %2 hosts, %3 links")
        .arg(survey.switchCount())
        .arg(survey.hostCount())
        .arg(survey.linkCount());
}

/// One switch with hosts that have that many adapters each.
QString starDump(int hosts, int adapters, const QString& speed)
{
    QString text = "Switch 144 \"S-00000001\"\n";
    for (int i = 0; i < hosts * adapters; ++i) {
        text += QStringLiteral("[%1] \"H-%1\"[1] # \"gpu%2 mlx5_%3\" lid 1 %4\n")
                    .arg(i + 1)
                    .arg(i / adapters)
                    .arg(i % adapters)
                    .arg(speed);
    }
    return text;
}

DeviceId add(Drawing& drawing, DeviceKind kind, const QString& name)
{
    drawing.devices.push_back({drawing.nextId(), kind, name});
    return drawing.devices.back().id;
}

/// Two units of two servers, each unit with two rails, under two spines and a core switch.
Drawing railFabric()
{
    Drawing drawing;
    for (int i = 1; i <= 4; ++i)
        add(drawing, DeviceKind::Server, QStringLiteral("Server %1").arg(i));
    for (int i = 1; i <= 4; ++i)
        add(drawing, DeviceKind::Leaf, QStringLiteral("Leaf %1").arg(i));
    const std::array spines{add(drawing, DeviceKind::Spine, "Spine 1"), add(drawing, DeviceKind::Spine, "Spine 2")};
    const DeviceId core = add(drawing, DeviceKind::Core, "Core 1");
    for (int i = 0; i < 4; ++i) {
        for (int rail = 0; rail < 2; ++rail) {
            drawing.cables.push_back({{i}, {4 + i / 2 * 2 + rail}, gbps(400), 4 * rail});
            drawing.cables.push_back({{4 + i}, spines[rail], gbps(800)});
        }
    }
    for (const DeviceId spine : spines)
        drawing.cables.push_back({spine, core, gbps(56)});
    return drawing;
}

const char* const kRecords =
    "ibwarn: a port did not answer\n"
    "Chassis 1 (guid 0x10)\n"
    "vendid=0x2c9\n"
    "switchguid=0xa1(a1)\t# Line 1 Chip 1\n"
    "Switch\t41 \"S-000000a1\"\t\t# \"MF0;edge:MQM8700/U1\" enhanced port 0 lid 1 lmc 0\n"
    "[1][ext 7]\t\"H-000000b1\"[1](b1) \t# \"ant mlx5_10\" lid 2 2xHDR\n"
    "[2]\t\"H-000000b2\"[1](b2) \t# \"ant mlx5_2\" lid 3 4xHDR s=4 w=2 v=4\n"
    "[3]\t\"H-000000b3\"[1](b3) \t# \"MT4123 ConnectX6 Mellanox Technologies\" lid 4 4xFDR10\n"
    "[4]\t\"R-000000c1\"[1](c1) \t# \"gateway\" lid 5 1xXDR\n"
    "[5]\t\"S-000000a1\"[6]\t\t# \"MF0;edge:MQM8700/U1\" lid 1 4xHDR\n"
    "[6]\t\"S-000000a1\"[5]\t\t# \"MF0;edge:MQM8700/U1\" lid 1 4xHDR\n"
    "[41]\t\"H-000000d1\"[1](d1) \t# \"Mellanox Technologies Aggregation Node\" lid 6 4xHDR\n"
    "\n"
    "Non-Chassis Nodes\n"
    "Ca\t1 \"H-000000b1\"\t\t# \"ant mlx5_10\"\n"
    "[1](b1) \t\"S-000000a1\"[1][ext 7]\t\t# lid 2 lmc 0 \"MF0;edge:MQM8700/U1\" lid 1 2xHDR\n"
    "Rt\t1 \"R-000000c1\"\t\t# \"gateway\"\n"
    "[1](c1) \t\"S-000000a1\"[4]\t\t# lid 5 lmc 0 \"MF0;edge:MQM8700/U1\" ) lid 1 1xXDR\n";

const char* const kPortList =
    "SW  1 24 0x00000000000000a1 4x SDR                'box'\n"
    "SW  1  2 0x00000000000000a1 4x FDR - CA  3  2 0x00000000000000b2 ( 'box' - 'bee HCA-1' )\n"
    "SW  1  1 0x00000000000000a1 4x QDR - CA  2  1 0x00000000000000b1 ( 'box' - 'bee HCA-1' )\n"
    "CA  2  1 0x00000000000000b1 4x QDR - SW  1  1 0x00000000000000a1 ( 'bee HCA-1' - 'box' )\n";

const char* const kPlan = "/* a -- b */ digraph \"lab\" {\n"
                          "  rankdir=BT; edge [speed=\"100G\"] // c -- d\n"
                          "  subgraph cluster_top { node [function=spine]; up1; \"up\" + \"2\" }\n"
                          "  node [function=leaf] low1 low2 [label=<<b>two</b>>]\n"
                          "  node [function=host]\n"
                          "  {low1 low2} -> {up1 up2} [speed=400000]\n"
                          "# e -- f\n"
                          "  low1:swp1 -> \"say \\\"hi\\\"\":eth10:n\n"
                          "  \"say \\\"hi\\\"\":eth2 -> low2:swp1; low2:swp1 -> \"say \\\"hi\\\"\":eth2\n"
                          "  low1:swp2 -> gpu-2:eth1 -> gpu-3:eth1\n"
                          "  watch [function=\"oob-switch\"] watch:swp1 -> low1:eth0\n"
                          "}\n";

} // namespace

class ImportTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    std::shared_ptr<const Catalog> m_catalog = Catalog::builtIn();

    Survey read(const QString& text)
    {
        return readTopologyFile(writeFile(m_folder.filePath("fabric"), text.toUtf8()));
    }

    Drawing draw(const QString& text, const QString& server = "dgx-h100", double oversubscription = 1)
    {
        return drawingFrom(read(text), {server, Fabric::InfiniBand, gbps(400), oversubscription}, *m_catalog)
            .drawing;
    }

private slots:
    void readsRecords()
    {
        const Survey survey = read(kRecords);
        QCOMPARE(countsOf(survey), "1 switches, 1 hosts, 5 links");
        QVERIFY(!questionsOf(survey).fabric && !questionsOf(survey).linkRate &&
                !questionsOf(survey).oversubscription);
        const Drawing drawing = draw(kRecords);
        QCOMPARE(cablesOf(drawing), QStringList({"Adapter H-000000b3/0>edge@40", "ant/0>edge@200", "ant/1>edge@100",
                                                 "gateway/0>edge@200"}));
        QCOMPARE(drawing.count(DeviceKind::OtherHost), 2);
        QCOMPARE(drawing.devices.back().model, (SwitchChoice{"QM8700", {}}));
        VERIFY_CONTAINS(drawing.assumptions.join(u' '), "loop back into the same device are left out: 1.");
        VERIFY_CONTAINS(drawing.assumptions.join(u' '), "may be incomplete");

        const Drawing ethernet = drawingFrom(survey, {"dgx-h100", Fabric::Roce, {}}, *m_catalog).drawing;
        QCOMPARE(ethernet.devices.back().model, (SwitchChoice{{}, 40}));
    }

    void readsPortListsAndHandWrittenFiles()
    {
        const Drawing drawing = draw(kPortList);
        QCOMPARE(cablesOf(drawing), QStringList({"bee/0>box@32", "bee/1>box@56"}));
        QCOMPARE(drawing.devices.back().model.ports, 24);

        const QString plain = "Hca 1 \"cat\"\n[1] \"hub\"[3]\n\nSwitch 4 \"hub\"\n[3] \"cat\" [1]\n";
        QVERIFY(questionsOf(read(plain)).linkRate);
        QCOMPARE(cablesOf(draw(plain)), QStringList{"cat/0>hub@400"});
    }

    void keepsTheGapOfAMissingAdapter()
    {
        QString dump = starDump(3, 4, "4xNDR").replace("gpu2 mlx5_1", "store mlx5_0");
        const Drawing drawing = draw(dump);
        QCOMPARE(namesOf(drawing, DeviceKind::OtherHost), QStringList{"store"});
        QCOMPARE(cablesOf(drawing).filter("gpu2").replaceInStrings(">S-00000001@400", ""),
                 QStringList({"gpu2/0", "gpu2/2", "gpu2/3"}));
    }

    void guessesTheServer()
    {
        const auto guess = [&](const QString& text) { return likelyAnswers(read(text), *m_catalog).server; };
        QCOMPARE(guess(starDump(2, 8, "4xHDR")), "dgx-a100");
        QCOMPARE(guess(starDump(2, 8, "4xNDR")), "dgx-h100");
        QCOMPARE(guess(starDump(2, 8, "4xXDR")), "dgx-b300");
        QCOMPARE(guess(starDump(18, 4, "4xNDR")), "gb200-nvl72");
        QCOMPARE(guess("BlockName=a Nodes=n[1-18]"), "gb200-nvl72");
        QCOMPARE(guess("BlockName=a Nodes=n[1-8]"), "dgx-h100");
    }

    void choosesARateThatTheServerFeeds()
    {
        const auto rate = [&](const QString& text, const QString& server) {
            return inGbps(drawingFrom(read(text), {server, Fabric::InfiniBand, {}}, *m_catalog).ratePerNic);
        };
        QCOMPARE(rate(starDump(2, 1, "4xQDR"), "dgx-h100"), 100.0);
        QCOMPARE(rate(starDump(2, 8, "4xNDR"), "dgx-a100"), 200.0);
        QCOMPARE(rate(starDump(2, 16, "4xNDR"), "dgx-b300"), 800.0);
    }

    void expandsAndCompressesHostlists()
    {
        QCOMPARE(expandHostlist("r[1-2]n[09-10]x,solo,[8,11]", {}).join(u' '),
                 "r1n09x r1n10x r2n09x r2n10x solo 8 11");
        QCOMPARE(compressHostlist({"n10", "n8", "n9", "n12", "m099", "m100", "x", "y1"}),
                 "m[099-100],n[8-10,12],x,y1");
        const QStringList awkward{"7", "n", "n01", "n1", "n02", "n2", "n99999999999999999999"};
        QCOMPARE(expandHostlist(compressHostlist(awkward), {}), awkward);
    }

    void cablesASlurmTree()
    {
        const QString tree = "switchname=b NODES=n[1-2],\\\n  n10 LinkSpeed=9 # n11\n"
                             "SwitchName = a Nodes=n[3-4]\n"
                             "SwitchName=top1 Switches=a,b\nSwitchName=top2 Switches=a,b\n";
        QCOMPARE(countsOf(read(tree)), "4 switches, 5 hosts, 9 links");
        const Drawing drawing = draw(tree, "dgx-h100", 2);
        QCOMPARE(namesOf(drawing, DeviceKind::Server), QStringList({"n3", "n4", "n1", "n2", "n10"}));
        QCOMPARE(namesOf(drawing, DeviceKind::Spine), QStringList({"top1", "top2"}));
        QCOMPARE(drawing.count(DeviceKind::Core), 0);
        QCOMPARE(cablesOf(drawing).count("b/0>top2@400"), 6);
        QCOMPARE(cablesOf(drawing).count("n10/7>b@400"), 1);
        QCOMPARE(drawing.cables.size(), 60U);
    }

    void readsScontrol()
    {
        QCOMPARE(countsOf(read("$ scontrol show topology\n"
                               "SwitchName=top Level=1 LinkSpeed=1 Nodes=n[1-4] Switches=s[1-2]\n"
                               "SwitchName=s1 Level=0 LinkSpeed=1 Nodes=n[1-2]\n"
                               "SwitchName=s2 Level=0 LinkSpeed=1 Nodes=n[3-4] Switches=(null)\n")),
                 "3 switches, 4 hosts, 6 links");
    }

    void readsTheDefaultOfSlurmsYaml()
    {
        const QString tree = "- topology: fabric\n  tree:\n    switches:\n"
                             "      - switch: top\n        children: s[1-2] # both\n"
                             "      - switch: s1\n        nodes: n[1-3]\n"
                             "      - {switch: s2, nodes: [n4, 'n[5-6]']}\n";
        const QString blocks = "- topology: racks\n  block:\n    block_sizes: [2]\n    blocks:\n"
                               "    - block: a\n      nodes: n[1-2]\n    - block: b\n      nodes: n[3-4]\n";
        const QString flat = "- topology: plain\n  flat: true\n";
        const QString marked = "  cluster_default: true\n";
        QCOMPARE(
            draw("---\n" + tree).cables,
            draw("SwitchName=top Switches=s[1-2]\nSwitchName=s1 Nodes=n[1-3]\nSwitchName=s2 Nodes=n[4-6]").cables);
        QCOMPARE(countsOf(read(blocks + tree)), "2 switches, 4 hosts, 4 links");
        QCOMPARE(countsOf(read(tree + blocks + marked)), "2 switches, 4 hosts, 4 links");
        QCOMPARE(countsOf(read("```yaml\n" + QString(tree).replace(u' ', QChar::Nbsp) + "```\n")),
                 "3 switches, 6 hosts, 8 links");
        const Survey both = read(blocks + tree + marked + flat);
        QCOMPARE(countsOf(both), "3 switches, 6 hosts, 8 links");
        QCOMPARE(std::ranges::count(both.devices, "b", &SurveyedDevice::block), 2);
        VERIFY_CONTAINS(both.notes.join(u' '), "not read: “plain”");
        VERIFY_CONTAINS(read(tree + flat + marked).notes.join(u' '), "another is read: “fabric”");
    }

    void reportsTheFaultsOfASlurmFile()
    {
        const Drawing drawing = draw("SwitchName=a Nodes=n[1-3]\nSwitchName=b Nodes=n[3-4]");
        VERIFY_CONTAINS(drawing.assumptions.join(u' '), "more than one switch or block: “n3”");
        QCOMPARE(cablesOf(drawing).filter("n3").filter(">a").size(), 8);
        QCOMPARE(namesOf(drawing, DeviceKind::Spine), QStringList{"Assumed switch"});
    }

    void gathersTraysIntoRacks()
    {
        const Drawing drawing =
            draw("BlockName=a Nodes=t[01-18]\nBlockName=b Nodes=u[1-2]\nBlockSizes=18", "gb200-nvl72");
        QCOMPARE(namesOf(drawing, DeviceKind::Server), QStringList({"a", "b"}));
        QCOMPARE(drawing.devices[0].trays.last(), "t18");
        QVERIFY(cablesOf(drawing).contains("a/71>a@400") && cablesOf(drawing).contains("b/7>b@400"));
        VERIFY_CONTAINS(drawing.assumptions.join(u' '), "only some of their trays: “b”");

        const ServerSpec& rack = m_catalog->server("gb200-nvl72");
        const QString blocks = slurmTopologyOf(drawing, rack);
        QCOMPARE(blocks.section(u'\n', 1), "BlockName=a Nodes=t[01-18]\nBlockName=b Nodes=u[1-2]\nBlockSizes=2\n");
        QCOMPARE(draw(blocks, rack.key).cables, drawing.cables);
        // NVLink needs no cable of the fabric.
        Drawing lone;
        add(lone, DeviceKind::Server, "Rack 1");
        VERIFY_CONTAINS(slurmTopologyOf(lone, rack), "BlockName=rack-1 Nodes=rack-1-tray-[1-18]\nBlockSizes=18\n");
        const Drawing back = draw(dotOf(drawing, rack, Fabric::InfiniBand), rack.key);
        QCOMPARE(back.devices, drawing.devices);
        QCOMPARE(back.cables, drawing.cables);
    }

    void readsTheDotLanguage()
    {
        QCOMPARE(countsOf(read(kPlan)), "4 switches, 3 hosts, 9 links");
        const Drawing drawing = draw(kPlan);
        QCOMPARE(cablesOf(drawing),
                 QStringList({"gpu-2/0>low1@100", "low1/0>up1@400", "low1/0>up2@400", "low2/0>up1@400",
                              "low2/0>up2@400", "say \"hi\"/0>low2@100", "say \"hi\"/1>low1@100"}));
        VERIFY_CONTAINS(drawing.assumptions.join(u' '), "left out with their cables: “watch”");
        VERIFY_CONTAINS(drawing.assumptions.join(u' '), "one host to another are left out: 1.");
    }

    void findsTiersDespiteAStrayHostAndAnIdleLeaf()
    {
        const Drawing drawing = draw("graph { node [function=switch] a b c d idle p q r s x\n"
                                     "{a b idle} -- {p q}; {c d} -- {r s}; {p q r s} -- x\n"
                                     "node [function=host] {h1 h2} -- a; {h3 h4} -- b; {h5 h6} -- c; {h7 h8} -- d\n"
                                     "stray -- p }");
        QCOMPARE(namesOf(drawing, DeviceKind::Leaf), QStringList({"a", "b", "idle", "c", "d"}));
        QCOMPARE(namesOf(drawing, DeviceKind::Spine), QStringList({"p", "q", "r", "s"}));
        QCOMPARE(namesOf(drawing, DeviceKind::Core), QStringList{"x"});
    }

    void readsItsOwnPlanBack()
    {
        Drawing drawing = railFabric();
        drawing.devices[0].name = "a\" -- \"b\\";
        drawing.devices[4].name = "oob // spine }";
        drawing.devices[5].model.part = "QM9700";
        drawing.cables.push_back({add(drawing, DeviceKind::OtherHost, "Störe"), {8}, gbps(2.5)});
        drawing.cables.push_back({{1}, {4}, gbps(200), 9});
        drawing.cables.push_back({{5}, {4}, gbps(200)});
        add(drawing, DeviceKind::Server, "Spare");
        const QString plan = dotOf(drawing, m_catalog->server("dgx-b200"), Fabric::InfiniBand);
        QCOMPARE(likelyAnswers(read(plan), *m_catalog).server, "dgx-b200");

        const Drawing back = draw(plan, "dgx-b200");
        QCOMPARE(cablesOf(back), cablesOf(drawing));
        QCOMPARE(back.devices.size(), drawing.devices.size());
        for (const DrawnDevice& device : drawing.devices)
            QVERIFY2(namesOf(back, device.kind).contains(device.name), qPrintable(device.name));
        QCOMPARE(std::ranges::find(back.devices, "Leaf 2", &DrawnDevice::name)->model.part, "QM9700");
    }

    void mergesRailsForSlurm()
    {
        Drawing drawing = railFabric();
        // A server without its first rail still belongs to its unit.
        drawing.cables.erase(drawing.cables.begin());
        const QString text = slurmTopologyOf(drawing, m_catalog->server("dgx-h100"));
        QCOMPARE(text.section(u'\n', 1),
                 "SwitchName=leaf-1 Nodes=server-[1-2]\nSwitchName=leaf-3 Nodes=server-[3-4]\n"
                 "SwitchName=spine-1 Switches=leaf-[1,3]\nSwitchName=core-1 Switches=spine-1\n");
        QCOMPARE(countsOf(read(text)), "4 switches, 4 hosts, 7 links");
        QCOMPARE(slurmTopologyOf(draw(text), m_catalog->server("dgx-h100")), text);
    }

    void writesNamesThatSlurmAccepts()
    {
        Drawing drawing = railFabric();
        drawing.devices[0].name = drawing.devices[1].name = "é[1-9], #x\nNodes=";
        drawing.devices[2].name = "ALL";
        drawing.devices[3].name = "机";
        const QString text = slurmTopologyOf(drawing, m_catalog->server("dgx-h100"));
        QCOMPARE(namesOf(draw(text), DeviceKind::Server),
                 QStringList({"e-1-9-x-nodes", "e-1-9-x-nodes-2", "node", "node-2"}));
        VERIFY_CONTAINS(refusalOf([&] { slurmTopologyOf({}, m_catalog->server("dgx-h100")); }), "No server");
    }

    void refusesAndSaysWhy_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* name, const QString& text, const QString& cause) {
            QTest::newRow(name) << text << cause;
        };
        row("other text", "src,dst\n1,2\n", "is not a topology file");
        row("huge range", "\nSwitchName=a Nodes=n[0-999999999]", "line 2: a topology file may name at most");
        row("huge product", "SwitchName=a Nodes=" + QString("n[0-99]").repeated(30), "may name at most");
        row("falling range", "SwitchName=a Nodes=n[5-1]", "rising range");
        row("open bracket", "SwitchName=a Nodes=n[1-5", "brackets in pairs");
        row("misspelt key", "SwitchName=a Node=n1", "expected Nodes= or Switches=");
        row("wrapped line", "SwitchName=a Nodes=n1,\nn2", "line 2: expected a line that starts with");
        row("circle", "SwitchName=a Switches=b\nSwitchName=b Switches=a", "in a circle");
        QString tower = "SwitchName=s0 Nodes=n[1-20000]\n";
        for (int level = 1; level < 20; ++level) {
            tower += QStringLiteral("SwitchName=s%1 Switches=s%2\n").arg(level).arg(level - 1);
            if (level == 9)
                row("too many cables", tower, "more links than");
        }
        row("tall tree", tower, "at most 16 levels");
        const QString yaml = "- topology: t\n  tree:\n    switches:\n    - switch: a\n";
        row("only flat", "- topology: t\n  flat: true", "no tree or block topology");
        row("broken YAML", yaml + "      nodes: 'n1' n2", "line 5: this is not valid YAML");
        row("lost dash", yaml + "      switch: b", "line 5: “switch” is given twice");
        row("misspelt YAML key", yaml + "      node: n1", "line 4: expected the key “nodes”");
        row("huge YAML range", yaml + "      nodes: n[0-999999999]", "may name at most");
        row("deep YAML", yaml + "      nodes: " + QString(100'000, u'['), "not valid YAML");
        row("large YAML", yaml + QString(2'000'000, u' '), "the limit for a topology.yaml");
        row("many aliases",
            yaml + "      nodes: &n " + QString(100'000, u'n') +
                QString("\n    - {switch: b, nodes: *n}").repeated(30),
            "with its aliases written out");
        row("cut cable", "Switch 4 \"a\"\n[1] \"b", "line 2: expected a cable");
        row("unknown peer", "Switch 4 \"a\"\n[1] \"b\"[1]", "line 2: expected a node that has a record");
        row("deep nesting", "graph " + QString(100'000, u'{'), "nested at most");
        row("open quote", "graph {\n\"a -- b }", "line 2: a quotation mark");
        row("open graph", "graph { a -- b", "closing brace, found nothing");
        row("no switch", "graph { }", "names no switch");
    }

    void refusesAndSaysWhy()
    {
        QFETCH(QString, text);
        QFETCH(QString, cause);
        const QString refusal = refusalOf([&] { draw(text); });
        VERIFY_CONTAINS(refusal, cause);
    }
};

REGISTER_SUITE(ImportTest)
#include "import_test.moc"
