#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QTemporaryDir>

using namespace testing;

/// The built program, with no display. Scripts depend on every name here.
class CommandTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    Answer call(const QString& words, const char* locale = "C.UTF-8") const
    {
        return callProgram(m_folder.path(), words, locale);
    }

    QJsonObject ask(const QString& words) const { return call(words + " --json").json().toObject(); }

private slots:
    void initTestCase()
    {
        writeFile(m_folder.filePath("two.csv"), "src,dst,bytes,start_us\n0,9,50000000,0\n1,10,100000000,7\n");
        writeFile(m_folder.filePath("notes.fabric"), "not a project\n");
    }

    void simulateGivesFiguresThatAgree()
    {
        const QJsonObject answer = ask("simulate --gpus 256 --tp 8 --pp 2 --cp 1");
        const auto number = [&](const char* key) { return answer[key].toDouble(); };
        QCOMPARE(number("step_s"), number("compute_s") + number("exposed_scale_up_s") +
                                       number("exposed_network_s") + number("pipeline_bubble_s"));
        QCOMPARE(number("tokens_per_s"), 512 * 8192 / number("step_s"));
        QVERIFY(number("mfu") > 0.3 && number("mfu") < 0.6);
        QVERIFY(answer["packet_latency_us"]["p50"].toDouble() > 2);
        QVERIFY(answer["packet_latency_us"]["p99"].toDouble() >= answer["packet_latency_us"]["p50"].toDouble());
        QCOMPARE(number("total_cost_usd") - number("network_cost_usd"), 32 * 317'000.0);
        QCOMPARE(answer["layout"]["dp"].toInt(), 16);
        VERIFY_CONTAINS(call("simulate --gpus 256").out, "Useful GPU compute (MFU)");
    }

    void pricesFaultsTenantsAndServing()
    {
        const QJsonObject cut = ask("simulate --gpus 256 --rails off --tenants 2 --faults \"down:Leaf 1\"");
        QCOMPARE(cut["gpus_cut_off"].toInt(), 32);
        QCOMPARE(cut["jobs"].toArray().size(), 2);
        VERIFY_CONTAINS(cut["notes"].toVariant().toStringList().join(' '), "cut 32 GPUs off");
        VERIFY_NEAR(cut["run_days_with_failures"].toDouble() * cut["goodput"].toDouble(),
                    cut["run_days"].toDouble(), 1e-9);
        QVERIFY(cut["days_to_finish"]["p90"].toDouble() > cut["days_to_finish"]["p10"].toDouble());

        const QJsonValue worst = ask("faults --gpus 256 --rails off")["domains"].toArray().first();
        QCOMPARE(worst["example"].toString(), "down:Leaf 1");
        const QJsonValue queue = ask("share --gpus 256").value("stream")["topology-aware"];
        VERIFY_NEAR(queue["completion_h"].toDouble(),
                    queue["queueing_h"].toDouble() + queue["compute_h"].toDouble() +
                        queue["communication_h"].toDouble(),
                    1e-9);

        const QJsonObject served = ask("serve --gpus 16 --fabric none --requests-per-s 2 --output-tokens 100 "
                                       "--in-estate yes --save estate.fabric");
        QCOMPARE(served["fabric_needed"], false);
        QCOMPARE(served["tokens_per_s"].toDouble(), 200.0);
        QVERIFY(served["at_target"]["usd_per_million_tokens"].toDouble() <
                served["usd_per_million_tokens"].toDouble());
        const QJsonObject trained = ask("simulate --gpus 256 --in-estate yes --save estate.fabric --name Training");
        QCOMPARE(ask("estate estate.fabric").value("total")["tco_usd"].toDouble(),
                 served["tco_usd"].toDouble() + trained["tco_usd"].toDouble());
        call("simulate --gpus 256 --save mixed.fabric");
        call("serve --gpus 16 --fabric none --requests-per-s 2 --output-tokens 100 --save mixed.fabric --name "
             "Serving");
        QCOMPARE(ask("serve --project mixed.fabric")["tco_usd"].toDouble(), served["tco_usd"].toDouble());
        call("brief --project mixed.fabric --design Serving -o serving.pdf");
        VERIFY_CONTAINS(outputOf("pdftotext", {m_folder.filePath("serving.pdf"), "-"}).simplified(),
                        "all traffic between GPUs stays on NVLink");
        QCOMPARE(call("simulate --faults melted").exitCode, call("simulate --gpus lots").exitCode);
    }

    void simulateTakesAConfigAndSaysHowSureItIs()
    {
        writeFile(m_folder.filePath("wren.json"),
                  R"({"model_type": "gpt2", "n_layer": 12, "n_embd": 768, "n_head": 12, "vocab_size": 999})");
        const QJsonObject answer = ask("simulate --gpus 16 --model wren.json --tokens 1T --save wren.fabric");
        VERIFY_NEAR(answer["run_days"].toDouble() * 86'400 * answer["tokens_per_s"].toDouble(), 1e12, 1e-5);
        QVERIFY(answer["step_range_s"]["low"].toDouble() < answer["step_s"].toDouble());
        QVERIFY(answer["step_range_s"]["high"].toDouble() > answer["step_s"].toDouble());
        QVERIFY(!answer["nearest_published"]["id"].toString().isEmpty());
        QFile::remove(m_folder.filePath("wren.json"));
        QCOMPARE(ask("simulate --project wren.fabric"), answer);
    }

    void anUnknownModelTakesAStatedCount()
    {
        writeFile(m_folder.filePath("finch.json"),
                  R"({"model_type": "finch", "n_layer": 12, "n_embd": 768, "n_head": 12, "vocab_size": 999})");
        QCOMPARE(call("simulate --gpus 8 --model finch.json").exitCode, 2);
        QCOMPARE(call("simulate --gpus 8 --parameters 200M").exitCode, 2);
        const QJsonObject answer = ask("simulate --gpus 8 --model finch.json --parameters 200M");
        QCOMPARE(answer["parameters"].toDouble(), 200e6);
        VERIFY_CONTAINS(answer["notes"].toVariant().toStringList().join(u' '), "scaled to the 200 million");
    }

    void validateReportsTheErrorOfAMeasuredCollective()
    {
        writeFile(m_folder.filePath("own.csv"), "id,gpu,nodes,gpus_per_node,fabric,nics_per_node,gbps_per_nic,"
                                                "collective,message_bytes,time_us\n"
                                                "a,h100,8,8,roce,8,400,all_gather,1073741824,4000\n");
        const QJsonObject row = ask("validate own.csv")["rows"][0].toObject();
        const double predicted = row["predicted"]["time_us"].toDouble();
        VERIFY_NEAR(predicted,
                    ask("collective --op all_gather --bytes 1G --gpus 64 --fabric roce")["time_us"].toDouble(),
                    0.01);
        QCOMPARE(row["relative_error"]["time_us"].toDouble(), predicted / 4000 - 1);
        QCOMPARE(ask("collective --op all_gather --gpus 64")["sizes"].toArray().size(), 32);
    }

    void bomAddsUp()
    {
        const QJsonObject answer = ask("bom --gpus 4,096");
        QCOMPARE((QList{answer["leaves"].toInt(), answer["spines"].toInt(), answer["cores"].toInt()}),
                 (QList{128, 128, 64}));
        double total = 0;
        for (const auto entry : answer["lines"].toArray()) {
            const QJsonObject line = entry.toObject();
            QVERIFY(!line["part"].toString().isEmpty());
            QCOMPARE(line["total_usd"].toDouble(), line["quantity"].toInt() * line["unit_usd"].toDouble());
            total += line["total_usd"].toDouble();
        }
        QVERIFY(total > 0);
        QCOMPARE(answer["total_usd"].toDouble(), total);
    }

    void aMissingPriceIsNullAndListsCanBeLoadedBack()
    {
        writeFile(m_folder.filePath("none.csv"), "part,kind,attribute,value\nQM9700,switch,price,\n");
        const QJsonObject answer = ask("bom --gpus 256 --storage-network existing --prices none.csv -o none.xlsx");
        QCOMPARE(answer["missing_prices"].toInt(), 2);
        QVERIFY(answer["lines"][1]["unit_usd"].isNull() && answer["lines"][1]["total_usd"].isNull());

        writeFile(m_folder.filePath("own.csv"), "Part,Price\nQM9700,20000\n");
        const double own = ask("bom --gpus 256 --prices own.csv -o own.xlsx")["total_usd"].toDouble();
        QVERIFY(own < ask("bom --gpus 256")["total_usd"].toDouble());
        QCOMPARE(ask("bom --gpus 256 --prices own.xlsx")["total_usd"].toDouble(), own);
        VERIFY_CONTAINS(call("bom --gpus 8 --currency eur --rate 0.5").out, "€158,500");

        QCOMPARE(call("simulate --gpus 256 --prices own.csv --save own.fabric").exitCode, 0);
        QCOMPARE(ask("bom --project own.fabric")["total_usd"].toDouble(), own);
        QCOMPARE(call("simulate --gpus 256 --prices none.csv --save own.fabric --name Unpriced").exitCode, 0);
        QCOMPARE(ask("bom --project own.fabric")["total_usd"].toDouble(), own);
        QVERIFY(ask("bom --project own.fabric --design Unpriced")["missing_prices"].toInt() > 0);
        const QJsonObject relisted = ask("bom --project own.fabric --design Unpriced --prices own.csv");
        QCOMPARE(relisted["lines"][1]["unit_usd"].toDouble(), 20'000.0);
        VERIFY_CONTAINS(call("simulate --currency EUR --rate 0.9 --save own.fabric").error, "keeps the currency");
    }

    void germanChangesTheWordsAndNoFigure()
    {
        const QString plan =
            R"(--gpus 256 --gbps 400G --faults "down:Spine 1; half-speed:Leaf 2; down:Server 3#1")";
        const QJsonObject german = ask("simulate --language de --tokens \"2 Bio.\" " + plan);
        const QJsonObject english = ask("simulate --tokens 2T " + plan);
        for (const char* key : {"mfu", "tco_usd", "run_days"})
            QVERIFY2(german[key].toDouble() > 0 && german[key] == english[key], key);
        call("simulate --gpus 64 --save two.fabric --name A");
        call("simulate --gpus 64 --fabric roce --switch-ports 20 --save two.fabric --name B");
        const auto rangeIn = [&](const QString& language) {
            return ask("compare two.fabric --language " + language)["designs"]
                .toArray()[1]
                .toObject()["against_baseline"]
                .toObject();
        };
        QVERIFY(rangeIn("en").contains("low"));
        QCOMPARE(rangeIn("de"), rangeIn("en"));
        VERIFY_CONTAINS(call("simulate --language de --tokens \"2 Billion\"").error, "je nach Sprache");
        VERIFY_CONTAINS(call("bom --gpus 8 --language=de").out, "317.000\u00a0$");
        VERIFY_CONTAINS(call("bom --language fr").error, "en, de");

        call("brief --language de --date 2027-03-05 -o de.md");
        const QString brief = QString::fromUtf8(readFile(m_folder.filePath("de.md")));
        for (const char* words : {"Lastenheft", "5. März 2027", "1.024", "Muss"})
            VERIFY_CONTAINS(brief, words);
        QVERIFY(!brief.contains(" the "));

        writeFile(m_folder.filePath("cheap.csv"), "Part,Price\nQM9700,20000\n");
        const double total =
            ask("bom --gpus 256 --prices cheap.csv --language de -o de.xlsx")["total_usd"].toDouble();
        QCOMPARE(ask("bom --gpus 256 --prices de.xlsx")["total_usd"].toDouble(), total);
    }

    void aScriptGetsEnglishOnAGermanSystem()
    {
        VERIFY_CONTAINS(call("bom --gpus 8", "de_DE.UTF-8").out, "Unit price");
    }

    void theCableScheduleHasARowForEachLink()
    {
        QCOMPARE(call("cables --template superpod-h100 -o cables.csv").exitCode, 0);
        const QStringList rows = QString::fromUtf8(readFile(m_folder.filePath("cables.csv"))).split("\r\n");
        QCOMPARE(rows.filter(QRegularExpression("^Compute,")).size(), 1020 + 1024);
        VERIFY_CONTAINS(rows[2], "Server 1,A1,P1/2,800G twin SR8 (MMA4Z00-NS),Leaf 2,A5,P1/1,800G twin SR8 "
                                 "(MMA4Z00-NS),400,MPO-12 multimode fibre,10");
    }

    void anExportedPlanImportsAsTheSameFabric()
    {
        for (const char* file : {"t.dot", "t.conf", "t.svg", "t.png"})
            QCOMPARE(call(QString("export --gpus 248 -o ") + file).exitCode, 0);
        VERIFY_CONTAINS(readFile(m_folder.filePath("t.svg")), ">Spine 4<");
        QVERIFY(readFile(m_folder.filePath("t.png")).startsWith("\x89PNG"));
        QCOMPARE(ask("import t.conf")["hosts"].toInt(), 31);

        const QJsonObject imported = ask("import t.dot --save t.fabric");
        QCOMPARE((QList{imported["switches"].toInt(), imported["hosts"].toInt(), imported["links"].toInt()}),
                 (QList{12, 31, 248 + 256}));
        QCOMPARE(ask("simulate --project t.fabric")["step_s"], ask("simulate --gpus 248")["step_s"]);
        QCOMPARE(ask("bom --project t.fabric")["total_usd"], ask("bom --gpus 248")["total_usd"]);
        VERIFY_CONTAINS(call("simulate --project t.fabric --gpus 512").error, "--regenerate");
        QCOMPARE(ask("bom --project t.fabric --regenerate --gpus 512")["leaves"].toInt(), 16);
    }

    void validateSizesEachRowAndSaysWhereItCannot()
    {
        writeFile(
            m_folder.filePath("designs.csv"),
            "id,nodes,gpus_per_node,ports_per_node,gbps_per_port,planes,fabric,switch_ports,nodes_per_unit,leaves\n"
            "a,63,8,8,400,1,infiniband,64,32,20\nb,0,8,8,400,1,roce,64,,\nc,64,8,16,400,2,spectrum-x,128,64,\n");
        const QJsonArray rows = ask("validate designs.csv")["rows"].toArray();
        QCOMPARE(rows[0]["predicted"]["host_links"].toInt(), 63 * 8 + 4);
        QCOMPARE(rows[0]["relative_error"]["leaves"].toDouble(), -0.2);
        VERIFY_CONTAINS(rows[1]["error"].toString(), "line 3, column nodes");
        QCOMPARE(rows[2]["predicted"]["spines"].toInt(), 8);
    }

    void collectiveAndTrafficAnswerInTheirUnits()
    {
        const QJsonObject ring = ask("collective --op all_reduce --bytes 1G --gpus 64");
        VERIFY_NEAR(ring["busbw_GBps"].toDouble(), (1 << 30) * 2.0 * 63 / 64 / ring["time_us"].toDouble() / 1e3,
                    1e-9);
        const QJsonArray times = ask("traffic two.csv --gpus 64")["fct_us"].toArray();
        QCOMPARE(times.size(), 2);
        VERIFY_NEAR(times[0].toDouble(), 1000.0, 0.02);
        VERIFY_NEAR(times[1].toDouble(), 2000.0, 0.02);
    }

    void thePacketEngineCountsWhatHappens()
    {
        writeFile(m_folder.filePath("meet.csv"), "src,dst,bytes,start_us\n0,9,5e6,0\n1,9,5e6,0\n2,9,5e6,0\n");
        const QString meet = "traffic meet.csv --gpus 64 --fabric roce --buffer-mb 20 --engine packet ";
        const QJsonObject lossless = ask(meet + "--flow-control pfc --congestion-control none");
        VERIFY_NEAR(lossless["fct_us"][2].toDouble(), 315.0, 0.05);
        QVERIFY(lossless["pauses"].toInt() > 0 && lossless["drops"] == 0 && lossless["marks"] == 0 &&
                lossless["trims"] == 0);
        QVERIFY(ask(meet + "--roce-preset no-pfc")["drops"].toInt() > 0);
        QVERIFY(ask(meet + "--link-retry on --bit-error-rate 1e-6")["link_retries"].toInt() > 0);
        VERIFY_CONTAINS(call("traffic meet.csv --engine fluid").error, "one of flow, packet");
        VERIFY_CONTAINS(call("traffic meet.csv --bit-error-rate 1e-9").error, "needs --engine packet");

        const QJsonObject scene = ask("scene incast --small --fabric ultra-ethernet");
        QVERIFY(scene["trims"].toInt() > 0 && scene["parties"][1]["share_of_line_rate"].toDouble() > 0.7);
        VERIFY_CONTAINS(call("scene storm").error, "pause-storm");
    }

    void validateRunsTrafficCasesOnEitherEngine()
    {
        QDir(m_folder.path()).mkdir("traffic");
        writeFile(m_folder.filePath("traffic/one.csv"), "src,dst,bytes,start_us\n0,7,100000,3\n");
        writeFile(m_folder.filePath("cases.csv"),
                  "id,traffic,hosts,hosts_per_leaf,spines,tiers,gbps,link_latency_ns,switch_latency_ns,mtu_bytes,"
                  "header_bytes,queue_bytes,transport,balancing,mean_fct_us\n"
                  "a,one.csv,8,4,2,2,80,1000,200,1000,0,90000,roce-pfc,ecmp,20\n"
                  "b,one.csv,8,4,2,2,80,1000,200,1000,0,90000,dctcp,ecmp,\n"
                  "c,lost.csv,8,4,2,2,80,1000,200,1000,0,90000,uet-sender,spray,\n");
        for (const QString engine : {"flow", "packet"}) {
            const QJsonValue rows = ask("validate cases.csv --engine " + engine)["rows"];
            // 100 packets of 0.1 microseconds, stored in three switches, and 4.6 microseconds each way.
            VERIFY_NEAR(rows[0]["predicted"]["max_fct_us"].toDouble(), 10.3 + 2 * 4.6,
                        engine == "flow" ? 0.02 : 0.002);
            QVERIFY(rows[0]["relative_error"]["mean_fct_us"].toDouble() < 0);
            VERIFY_CONTAINS(rows[1]["error"].toString(), "uet-sender");
            VERIFY_CONTAINS(rows[2]["error"].toString(), "lost.csv");
        }
    }

    void savingAddsDesignsAndReplacesOnlyWhenAsked()
    {
        const QJsonObject first =
            ask("simulate --gpus 256 --fabric roce --gbps 200 --seed 7 --save p.fabric --name \"é b\"");
        QVERIFY(first.contains("step_s"));
        const QJsonObject second = ask("simulate --gpus 128 --save p.fabric --name other");
        QCOMPARE(ask("simulate --project p.fabric"), first);
        QCOMPARE(ask("simulate --project p.fabric --design other"), second);
        QCOMPARE(ask("simulate --project p.fabric --design other --gpus 512"), ask("simulate --gpus 512"));

        VERIFY_CONTAINS(call("simulate --save p.fabric --name other").error, "--replace");
        QCOMPARE(ask("simulate --project p.fabric --design other"), second);
        QCOMPARE(call("simulate --save p.fabric --name other --replace").exitCode, 0);
        QCOMPARE(ask("simulate --project p.fabric --design other"), ask("simulate"));
        QCOMPARE(QDir(m_folder.path()).entryList({"p.*"}), QStringList{"p.fabric"});
    }

    void limitsAreKeptInTheProjectOrGivenForOneCall()
    {
        call("simulate --gpus 128 --save n.fabric --name small");
        call("simulate --gpus 256 --save n.fabric --name large --budget-usd 8M");
        const QJsonObject answer = ask("compare n.fabric");
        QCOMPARE(answer["winner"].toString(), "small");
        VERIFY_CONTAINS(answer["designs"][1]["misses"]["budget"].toString(), "over the budget");
        QVERIFY(
            ask("compare n.fabric --budget-usd none")["designs"].toArray()[1].toObject()["meets_need"].toBool());
        QVERIFY(ask("compare n.fabric --power-kw 10")["winner"].isNull());
        call("memo --project n.fabric --deadline-days 1 -o n.md");
        VERIFY_CONTAINS(readFile(m_folder.filePath("n.md")), "Nothing can be approved yet");
    }

    void everyTotalWithAMissingPriceIsMarked()
    {
        writeFile(m_folder.filePath("gap.csv"), "part,kind,attribute,value\nQM9700,switch,price,\n");
        const QRegularExpression bare("(?<!≥ )\\$");
        for (const char* words : {"simulate --gpus 128 --prices gap.csv --save gap.fabric --in-estate yes",
                                  "serve --gpus 128 --prices gap.csv", "compare gap.fabric", "estate gap.fabric"}) {
            const QString text = call(words).out;
            VERIFY_CONTAINS(text, "≥ $");
            QVERIFY2(!text.contains(bare), qPrintable(text));
        }
        QVERIFY(QString(call("bom --project gap.fabric").out).contains(QRegularExpression("\nTotal +≥ ")));
    }

    void compareNamesAWinnerAndKeepsTheDecision()
    {
        call("simulate --gpus 256 --fabric tcp --save c.fabric --name slow");
        QVERIFY(ask("compare c.fabric")["winner"].isNull());
        QJsonObject sound = ask("simulate --gpus 256 --save c.fabric --name sound");
        const QJsonObject answer = ask("compare c.fabric --baseline sound --freeze March -o deck.pdf");
        QCOMPARE(answer["winner"].toString(), "sound");
        for (const QString& key : sound.keys())
            QCOMPARE(answer["designs"][1][key], QJsonValue(sound[key]));
        QVERIFY(answer["designs"][0]["against_baseline"]["low"].toDouble() > 0);
        QVERIFY(answer["break_even"]["worth_usd"].toDouble() > answer["break_even"]["premium_usd"].toDouble());
        VERIFY_CONTAINS(outputOf("pdfinfo", {m_folder.filePath("deck.pdf")}), "960 x 540 pts");

        call("simulate --gpus 512 --save c.fabric --name sound --replace");
        const QJsonObject kept = ask("compare c.fabric --snapshot March");
        QCOMPARE(kept["approved"]["designs"][1]["mfu"], QJsonValue(sound["mfu"]));
        QCOMPARE(kept["recalculated"]["designs"], kept["approved"]["designs"]);
        VERIFY_CONTAINS(call("compare c.fabric --freeze March").error, "already has a snapshot");
    }

    void exploreGivesDesignsThatSimulateAgreesWith()
    {
        const QJsonObject answer = ask("explore --model llama-3-8b --fabric roce --planes 1 --budget-usd 6M");
        const QJsonObject best = answer["frontier"].toArray().last().toObject();
        QString words = "simulate --model llama-3-8b";
        for (const QString& key : best["options"].toObject().keys())
            words += QStringLiteral(" --%1 \"%2\"").arg(key, best["options"][key].toString());
        QCOMPARE(ask(words)["tokens_per_s"], best["tokens_per_s"]);
        QVERIFY(answer["evaluated"].toInt() > 50 && best["total_cost_usd"].toDouble() <= 6e6);
    }

    void theBriefSaysWhatVendorsNeedAndNothingElse()
    {
        call("simulate --fabric roce --oversubscription 3 --storage-network shared --save secret.fabric --name "
             "Nightjar");
        QCOMPARE(call("brief --project secret.fabric -o brief.pdf").exitCode, 0);
        const QString path = m_folder.filePath("brief.pdf");
        const QString text = outputOf("pdftotext", {"-layout", path, "-"}).simplified();
        for (const char* topic : {"RoCEv2", "400 Gb/s", "Two tiers: 11 leaves, 4 spines", "3:1 at the leaves",
                                  "storage shares the compute fabric", "its own Ethernet network",
                                  "all_reduce_perf", "least 305 GB/s", "Spines"})
            VERIFY_CONTAINS(text, topic);
        const QString everything = text + outputOf("pdfinfo", {path});
        // Only the shell's variables have a dollar sign.
        QVERIFY(!everything.contains(QRegularExpression(R"(\$(?![A-Z(@]))")));
        for (const char* secret : {"USD", "Nightjar", "Llama", "secret"})
            QVERIFY2(!everything.contains(secret, Qt::CaseInsensitive), secret);
        // The list's two heading lines, and no picture: the diagram is drawn.
        QCOMPARE(outputOf("pdfimages", {"-list", path}).count(u'\n'), 2);
    }

    void documentsTakeTheirOptions()
    {
        call("simulate --gpus 128 --save papers.fabric --name Kestrel");
        const QJsonObject brief =
            ask("brief --project papers.fabric -o b.md --price-sheet b.xlsx --deal rental --bids-by 2027-02-01 "
                "--date 2027-01-04 --leave-out scope --text \"servers=Must: Suit Kestrel.\"");
        QCOMPARE(brief["price_sheet"].toString(), "b.xlsx");
        VERIFY_CONTAINS(brief["warnings"][0].toString(), "names one of your designs");
        const QString text = QString::fromUtf8(readFile(m_folder.filePath("b.md")));
        for (const char* part :
             {"rental offer · 4 January 2027", "1 February 2027", "## 3. Servers", "Must · Suit Kestrel."})
            VERIFY_CONTAINS(text, part);
        QCOMPARE(ask("memo --project papers.fabric -o m.pdf --paper letter")["file"].toString(), "m.pdf");
        const QString info = outputOf("pdfinfo", {m_folder.filePath("m.pdf")}).simplified();
        VERIFY_CONTAINS(info, "Pages: 1 ");
        VERIFY_CONTAINS(info, "(letter)");
        QCOMPARE(call("report --gpus 64 --purpose serving -o r.md").exitCode, 0);
        QVERIFY(readFile(m_folder.filePath("r.md")).contains("published inference runs"));
    }

    void refusesWithTheCause_data()
    {
        QTest::addColumn<QString>("words");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* words, const char* cause) { QTest::newRow(words) << words << cause; };
        row("simulate --gpus 0", "--gpus: expected a whole number from 1 to 262,144");
        row("simulate --fabric infinband", "one of infiniband, roce");
        row("simulate --oversubscription nan", "--oversubscription");
        row("simulate --colour red", "--colour");
        row("simulat", "neither a command nor a project file");
        row("bom --gpus 4096 --tiers 2", "4,096 GPUs need three tiers of 64-port switches");
        row("simulate --project notes.fabric", "notes.fabric is not a Fabric Planner project");
        row("simulate --save notes.fabric", "notes.fabric is not a Fabric Planner project");
        row("collective --op broadcast --bytes 8", "all_to_all");
        row("collective --op all_reduce --bytes -1", "--bytes");
        row("traffic two.csv --gpus 8", "no fabric");
        row("traffic absent.csv", "absent.csv");
        row("brief -o absent/brief.pdf", "the folder absent does not exist");
        row("brief -o brief.txt", ".pdf");
        row("brief -o brief.md --leave-out sites", "no section “sites”");
        row("brief -o brief.md --bids-by 3/5/2027", "--bids-by");
        row("brief -o brief.md --price-sheet reply.csv", ".xlsx");
        row("memo -o memo.pdf --paper a3", "--paper");
        row("memo -o memo.pdf --gpus 8 --model llama-3-405b", "memory");
        row("explore --budget-usd lots", "The budget");
        row("compare notes.fabric", "not a Fabric Planner project");
        row("notes.fabric --language fr", "en, de");
        row("notes.fabric --gpus 8", "neither a command nor a project file");
#ifdef Q_OS_LINUX
        // These ask for the window.
        for (const char* words : {"", "--language de", "notes.fabric --language de", "--language=de notes.fabric"})
            row(words, "no display");
#endif
    }

    void refusesWithTheCause()
    {
        QFETCH(QString, words);
        QFETCH(QString, cause);
        const Answer answer = call(words);
        QCOMPARE(answer.exitCode, 2);
        QCOMPARE(answer.out, "");
        VERIFY_CONTAINS(answer.error, cause);
        QCOMPARE(readFile(m_folder.filePath("notes.fabric")), "not a project\n");
    }
};

REGISTER_SUITE(CommandTest)
#include "command_test.moc"
