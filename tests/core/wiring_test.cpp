#include "base/table/xlsx_writer.h"
#include "purchase/acceptance/assessment.h"
#include "purchase/topology/import.h"
#include "purchase/topology/imported_design.h"
#include "report/acceptance/assessment_text.h"
#include "report/acceptance/wiring_text.h"
#include "report/results/cost_sheets.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

using namespace planner;
using namespace testing;

class WiringTest : public QObject {
    Q_OBJECT

    /// The columns of the cable schedule.
    enum { kFrom = 2, kFromPort = 4, kTo = 6, kToPort = 8, kSpeed = 10 };

    static Survey read(const QByteArray& content) { return surveyOf(content, "site.txt").value_or(Survey()); }

    static Sheet scheduleOf(const QString& options)
    {
        return cableSheets(clusterOf(options), CableChoice::ByReach, *Catalog::builtIn()).front();
    }

    static void swapEnds(Sheet& sheet, int first, int second)
    {
        for (const int column : {kTo, kToPort})
            std::swap(sheet.rows[first].cells[column], sheet.rows[second].cells[column]);
    }

    static int rowOf(const Sheet& sheet, const QString& from)
    {
        return static_cast<int>(
            std::ranges::find(sheet.rows, from, [](const SheetRow& row) { return row.cells[kFrom].text; }) -
            sheet.rows.begin());
    }

    /// As a site would name them, and in another order.
    static Sheet renamed(Sheet sheet)
    {
        for (size_t row = 1; row < sheet.rows.size(); ++row) {
            for (const int column : {kFrom, kTo}) {
                QString& name = sheet.rows[row].cells[column].text;
                const bool isSwitch =
                    name.startsWith("Leaf") || name.startsWith("Spine") || name.startsWith("Core");
                name = isSwitch ? "sw-" + QString::number(qHash(name, 1) % 1'000'000)
                                : name.replace("Server ", "gpu-a");
            }
        }
        return sheet;
    }

    static WiringCheck checked(const QString& options, const Sheet& sheet)
    {
        Evaluator evaluator;
        return checkWiring(designOf(options + " model llama-3-8b"), read(xlsxOf({sheet}, "cables.xlsx")),
                           evaluator);
    }

    static QString kindsIn(const WiringCheck& check)
    {
        QStringList kinds;
        for (const WiringFault& fault : check.faults)
            kinds += keyOf(fault.kind);
        kinds.sort();
        return kinds.join(u' ');
    }

private slots:
    void readsListsOfCables_data()
    {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<double>("speed");
        const auto row = [](const char* name, const QByteArray& file, double speed) {
            QTest::newRow(name) << file << speed;
        };
        row("iblinkinfo",
            "Switch: 0x01 MF0;l1:MQM8700/U1:\n  1 1[  ] ==( 2X 53.125 Gbps Active/  LinkUp)==> 7 1[  ] \"elm1 "
            "mlx5_0\" (Could be 4X )\n"
            "  1 2[  ] ==( 4X 53.125 Gbps Active/  LinkUp)==> 8 1[  ] \"elm2 mlx5_0\" ( )\n  1 3[  ] ==( 4X 53.125 "
            "Gbps Active/  LinkUp)==> 2 1[  ] \"MF0;s1:MQM8700/U1\" ( )\n"
            "  1 4[  ] ==(   Down/ Polling)==>  [  ] \"\" ( )\nCA: elm2 mlx5_0:\n 0x09 8 1[  ] ==( 4X 53.125 Gbps "
            "Active/  LinkUp)==> 1 2[  ] \"MF0;l1:MQM8700/U1\" ( )\n",
            100);
        row("iblinkinfo --line",
            "0x01 \"  l1\" 1 1[  ] ==( 4X 25.78125 Gbps Active/  LinkUp)==> 0x07 7 1[  ] \"elm1 HCA-1\" ( )\n0x01 "
            "\"  l1\" 1 2[  ] ==( 4X 25.78125 Gbps Active/  LinkUp)==> 0x08 8 1[  ] \"elm2 HCA-1\" ( )\n"
            "0x01 \"  l1\" 1 3[  ] ==( 4X 25.78125 Gbps Active/  LinkUp)==> 0x02 2 9[  ] \"s1\" ( )\n",
            100);
        const QByteArray heading =
            " # : IB# : Sta : LWA : LSA : Neighbor Guid : N# : NLID : Neighbor Description\n";
        row("net_dump with labels",
            "\"MF0;l1:MQM9700/U1\", Mellanox, 0x01, LID 1\n" + heading +
                " 1/1/1 : 1 : ACT : 4x : 100 : 0x07 : 1 : 7 : \"elm1 mlx5_0\"\n 1/1/2 : 2 : ACT : 4x : 100 : 0x08 "
                ": 1 : 8 : \"elm2 mlx5_0\"\n"
                " 1/2/1 : 3 : ACT : 4x : 100 : 0x02 : 1/3/1 : 2 : \"MF0;s1:MQM9700/U1\"\n 1/2/2 : 4 : DOWN : N/A : "
                "N/A : : : : \"\"\n\"MF0;s1:MQM9700/U1\", Mellanox, 0x02, LID 2\n" +
                heading + " 1/3/1 : 5 : ACT : 4x : 100 : 0x01 : 1/2/1 : 1 : \"MF0;l1:MQM9700/U1\"\n",
            400);
        row("Cumulus",
            "ops@l1:mgmt:~$ net show lldp\nLocalPort  Speed  Mode     RemoteHost    RemotePort\n---------  -----  "
            "-------  ------------  ----------\neth0       1G     Mgmt     oob           swp1\n"
            "swp1       400G   Default  elm1.example  0c:42:a1:00:00:01\nswp2       400G   Default  elm2          "
            "ens1\nswp3       400G   Default  s1            swp9\n",
            400);
        row("Cisco",
            "l1# show lldp neighbors\nDevice ID            Local Intf      Hold-time  Capability  Port "
            "ID\nelm1.a-long-name.example\n                     Eth1/1          120        S           ens1\n"
            "elm2                 Eth1/2          120                    ens1\ns1                   Eth1/3         "
            " 120        BR          Ethernet1/9\nTotal entries displayed: 3\n"
            "s1# show lldp neighbors\nDevice ID            Local Intf      Hold-time  Capability  Port ID\nl1      "
            "             Eth1/9          120        BR          Ethernet1/3\n",
            0);
        row("Juniper",
            "ops@l1> show lldp neighbors\nLocal Interface  Parent Interface  Chassis Id         Port info  System "
            "Name\net-0/0/1         -                 0c:42:a1:00:00:01  ens1       elm1\n"
            "et-0/0/2         -                 0c:42:a1:00:00:02  ens1       elm2\net-0/0/3         ae0           "
            "    0c:42:a1:00:00:03  et-0/0/9   s1\n",
            0);
        const auto neighbour = [](const QByteArray& port, const QByteArray& name, const QByteArray& far) {
            return "Interface:    " + port + ", via: LLDP\n  SysName:      " + name + "\n  PortID:       ifname " +
                   far + "\n  PortDescr:    uplink\n";
        };
        row("lldpctl",
            "ops@l1:~$ lldpctl\nLLDP neighbors:\n" + neighbour("swp1", "elm1", "ens1") +
                neighbour("swp2", "elm2", "ens1") + neighbour("swp3", "s1", "swp9"),
            0);
        row("NetBox",
            "ID,Label,Device A,Termination A,Device B,Termination "
            "B,Status,Type\n1,,elm1,ens1,l1,swp1,Connected,DAC\n2,,l1,swp2,elm2,ens1,Connected,DAC\n3,,l1,swp3,s1,"
            "swp9,Connected,\n4,,elm1,PSU1,pdu1,7,Connected,Power\n",
            0);
        row("NetBox's import",
            "side_a_device,side_a_type,side_a_name,side_b_device,side_b_type,side_b_name\nelm1,dcim.interface,ens1,"
            "l1,dcim.interface,swp1\nelm2,dcim.interface,ens1,l1,dcim.interface,swp2\nl1,dcim.interface,swp3,s1,"
            "dcim.interface,swp9\n",
            0);
        row("two rows of headings",
            "Source;;;Destination;;;\nRack;Name;Port;Rack;Name;Port;Speed\nA1;elm1;ib0;B1;l1;swp1;200G\nA1;elm2;"
            "ib0;B1;l1;swp2;200G\nB1;l1;swp3;B2;s1;swp9;200G\n",
            200);
        row("Air",
            "{\"content\":{\"nodes\":{\"a\":{\"os\":\"ubuntu\"},\"b\":{\"os\":\"ubuntu\"},\"c\":{\"os\":\"cumulus-"
            "vx\"},\"d\":{\"os\":\"sonic\"}},\"links\":[[{\"node\":\"a\"},{\"node\":\"c\"}],[{\"node\":\"b\"},{"
            "\"node\":\"c\"}],[{\"node\":\"c\"},{\"node\":\"d\"}],[{\"node\":\"d\"},\"unconnected\"]]}}",
            0);
    }

    /// Each has two hosts on a leaf, under one spine.
    void readsListsOfCables()
    {
        QFETCH(QByteArray, file);
        const Survey survey = read(file);
        QCOMPARE((QList{survey.switchCount(), survey.hostCount(), survey.linkCount()}), (QList{2, 2, 3}));
        QTEST(inGbps(survey.links.front().rate.value_or(Rate())), "speed");
        const Plan plan =
            importedDesign("site", survey, likelyAnswers(survey, *Catalog::builtIn()), Catalog::builtIn());
        QCOMPARE(plan.group().adapters, 1);
    }

    void believesAFilesGpus()
    {
        const Survey survey =
            read("graph g { a [function=host gpus=4] l [function=leaf] a:ib0 -- l:swp1 [speed=\"200G\"] }");
        QCOMPARE(importedDesign("site", survey, likelyAnswers(survey, *Catalog::builtIn()), Catalog::builtIn())
                     .group()
                     .gpus,
                 4);
    }

    void namesWhatIsWrongWithAFile()
    {
        VERIFY_CONTAINS(refusalOf([] {
                            read("Switch: 0x01 l1:\n 1 1[  ] ==( 4X 53 Gbps Active/  LinkUp)==> 7 1[  ] \"a\" ( "
                                 ")\n 1 2[  ] ==( 4X");
                        }),
                        "line 3");
        VERIFY_CONTAINS(refusalOf([] { read("{\"nodes\":{},\n\"links\":[}"); }), "line 2");
        VERIFY_CONTAINS(refusalOf([] { read("{\"nodes\":{},\"links\":[[{\"node\":\"a\"},{\"node\":\"b\"}]]}"); }),
                        "link 1");
    }

    void aScheduleMatchesItsDesignUnderAnyNames_data()
    {
        QTest::addColumn<QString>("options");
        for (const char* options :
             {"gpus 512", "gpus 328 rails off fabric roce", "gpus 600 switch-ports 32", "gpus 256 switch-ports 16",
              "gpus 256 planes 2", "gpus 144 server gb200-nvl72", "gpus 512 oversubscription 3"})
            QTest::newRow(options) << options;
    }

    void aScheduleMatchesItsDesignUnderAnyNames()
    {
        QFETCH(QString, options);
        const Sheet sheet = scheduleOf(options);
        QCOMPARE(kindsIn(checked(options, sheet)), "");
        const WiringCheck check = checked(options, renamed(sheet));
        QVERIFY(!check.isByName);
        QCOMPARE(kindsIn(check), "");
    }

    void threeTiersAreRecognizedWithoutTheirPorts()
    {
        const QString options = "gpus 256 switch-ports 16";
        Sheet sheet = renamed(scheduleOf(options));
        for (size_t row = 1; row < sheet.rows.size(); ++row) {
            for (const auto& [device, port] : {std::pair(kFrom, kFromPort), {kTo, kToPort}}) {
                if (sheet.rows[row].cells[device].text.startsWith("sw-"))
                    sheet.rows[row].cells[port].text = "swp" + QString::number(row * 7919 % 10'007);
            }
        }
        QCOMPARE(kindsIn(checked(options, sheet)), "");
        const Sheet named = scheduleOf(options);
        swapEnds(sheet, rowOf(named, "Spine 1"), rowOf(named, "Spine 10"));
        QCOMPARE(kindsIn(checked(options, sheet)), "misplaced misplaced");
    }

    void twoSwappedCablesAreJustThoseTwo()
    {
        const QString options = "gpus 512";
        const Sheet sound = scheduleOf(options);
        const int uplink = rowOf(sound, "Leaf 1");
        const int server = rowOf(sound, "Server 1");
        // Two rails, two ports of one leaf, two units, and two uplinks of one leaf.
        for (const auto& [first, second] : {std::pair(server, server + 1),
                                            {server, rowOf(sound, "Server 2")},
                                            {server, rowOf(sound, "Server 60")},
                                            {uplink, uplink + 9}}) {
            Sheet sheet = sound;
            swapEnds(sheet, first, second);
            const WiringCheck check = checked(options, sheet);
            QCOMPARE(kindsIn(check), "misplaced misplaced");
            const WiringFault& fault = check.faults.front();
            QCOMPARE(fault.from.device + fault.from.port,
                     sound.rows[first].cells[kFrom].text + sound.rows[first].cells[kFromPort].text);
            QCOMPARE(fault.wanted.device + fault.wanted.port,
                     sound.rows[first].cells[kTo].text + sound.rows[first].cells[kToPort].text);
        }
        Sheet sheet = sound;
        swapEnds(sheet, server, server + 1);
        const WiringCheck check = checked(options, renamed(sheet));
        QCOMPARE(kindsIn(check), "misplaced misplaced");
        QCOMPARE(check.faults.front().from.device, "gpu-a1");
    }

    void missingExtraAndSlowLinksAreFoundAndPriced()
    {
        const QString options = "gpus 512";
        Sheet sheet = scheduleOf(options);
        sheet.rows[rowOf(sheet, "Server 9")].cells[kSpeed] = Cell::ofCount(100);
        sheet.rows.erase(sheet.rows.begin() + rowOf(sheet, "Leaf 3"));
        SheetRow extra = sheet.rows[rowOf(sheet, "Leaf 5")];
        extra.cells[kFromPort] = extra.cells[kToPort] = Cell::ofText("P99");
        extra.cells[kTo] = Cell::ofText("Spine 8");
        sheet.rows.push_back(extra);
        for (const Sheet& named : {sheet, renamed(sheet)}) {
            const WiringCheck check = checked(options, named);
            QCOMPARE(kindsIn(check), "extra missing slow");
            QVERIFY2(check.lostShare > 0, qPrintable(check.problem));
            VERIFY_CONTAINS(describeWiringCost(check), "waste about $");
        }
    }

    void theListIsTheEvidenceOfTheWiringTest()
    {
        const Plan plan = designOf("gpus 64 model llama-3-8b");
        Sheet sheet = scheduleOf("gpus 64");
        const auto outcomeWith = [&](const std::vector<WitnessEntry>& entries) {
            return assess(plan, *Evaluator().topologyOf(plan),
                          {{{{}, "cables.xlsx", xlsxOf({sheet}, "cables.xlsx")}}, entries})
                .tests[1]
                .verdict;
        };
        const std::vector<WitnessEntry> witnessed{{{}, TestId::Wiring, true}};
        QCOMPARE(outcomeWith({}), TestVerdict::NotShown);
        QCOMPARE(outcomeWith(witnessed), TestVerdict::Pass);
        sheet.rows.erase(sheet.rows.begin() + 1);
        QCOMPARE(outcomeWith(witnessed), TestVerdict::Fail);
    }
};

REGISTER_SUITE(WiringTest)
#include "wiring_test.moc"
