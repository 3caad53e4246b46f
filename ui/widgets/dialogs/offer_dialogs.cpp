#include "ui/widgets/dialogs/offer_dialogs.h"

#include "base/format.h"
#include "base/refusal.h"
#include "base/text.h"
#include "design/catalog/entries.h"
#include "hardware/cost/renting.h"
#include "hardware/topology/switch_model.h"
#include "report/results/purchase_text.h"
#include "study/offers.h"
#include "ui/state/project_document.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs/form_dialog.h"

#include <QDate>
#include <QLineEdit>

namespace planner {
namespace {

constexpr QLatin1String kOwnServer("own-server");

class OfferDialog : public FormDialog {
public:
    OfferDialog(QWidget* parent, ProjectDocument& document)
        : FormDialog(parent, Text::tr("New Design from an Offer"), Text::tr("Add")), m_document(document)
    {
        const Plan& shown = document.plan();
        for (const QString& key : offerKeys()) {
            const Field& field = designField(key);
            ComboBox* box = m_boxes[key] = addRow(field.label, qPrintable("offer-" + key), new ComboBox);
            box->setMaxVisibleItems(20);
            box->setToolTip(asToolTip(field.help));
            connect(box, &QComboBox::activated, this, [this] { follow(); });
            if (key == u"server")
                m_gpus = addRow(Text::tr("&GPUs"), "offerGpus", new QLineEdit(formatCount(shown.group().gpus)));
        }
        m_sourcing = addRow(designField("sourcing").label, "offerSourcing", new ComboBox);
        for (const Choice& choice : designField("sourcing").choices(document.catalog()))
            m_sourcing->addItem(choice.label, choice.value);
        connect(m_sourcing, &QComboBox::activated, this, [this] { refill(); });
        m_rent = addRow(Text::tr("Price of a GPU-&hour, %1").arg(document.catalog().currency().code), "offerRent",
                        new QLineEdit);
        m_cooling = addRow(designField("cooling").label, "offerCooling", new ComboBox);
        m_cooling->addItem(Text::tr("By air"), "air");
        m_cooling->addItem(Text::tr("By liquid"), "liquid");
        m_price = addRow(Text::tr("&Price of one server, %1").arg(document.catalog().currency().code), "offerPrice",
                         new QLineEdit);
        m_weeks = addRow(Text::tr("Delivery time in &weeks"), "offerWeeks", new QLineEdit);
        m_name = addRow(Text::tr("&Name"), "offerName", new QLineEdit);
        m_summary = addNote({});
        addNote(Text::tr("Anything that you leave empty is taken from the catalogue. The offer is compared on the "
                         "same work, site and term as the selected design."));
        m_choices["server"] = shown.group().server;
        followServer();
        refill();
    }

    void add()
    {
        Plan plan = offered();
        const auto labelled = [](const QString& label, const auto& read) {
            try {
                read();
            } catch (const Refusal& refusal) {
                throw Refusal(Text::tr("%1: %2").arg(label, refusal.message()));
            }
        };
        const QString server = plan.server().name;
        const auto keep = [&](const Fact& fact, const QLineEdit* typed) {
            if (!typed->isHidden() && !typed->text().trimmed().isEmpty())
                plan.design.prices.push_back(entered(fact, typed->text(), *plan.catalog, QDate::currentDate()));
        };
        labelled(designField("gpus").label, [&] { designField("gpus").write(plan, m_gpus->text()); });
        labelled(Text::tr("Price"), [&] { keep(priceFactOf(server, *plan.catalog), m_price); });
        labelled(Text::tr("Price"), [&] { keep(rentFactOf(plan.server().gpu.name, Rental::Reserved), m_rent); });
        labelled(Text::tr("Lead time"), [&] { keep({server, "server", "lead_time", "0", "weeks", {}}, m_weeks); });
        if ((m_cooling->currentData() == "liquid") != plan.server().footprint.needsLiquid)
            plan.design.prices.push_back(entered({server, "server", "cooling", {}, "text", {}},
                                                 m_cooling->currentData().toString(), *plan.catalog,
                                                 QDate::currentDate()));
        plan.catalog = withPrices(plan.catalog, plan.design.prices);
        plan.design.name =
            m_name->text().trimmed().isEmpty() ? m_name->placeholderText() : m_name->text().simplified();
        Project project = m_document.project();
        plan.design.name = project.freeName(plan.design.name);
        const DesignId added = project.add(plan);
        // The first start's example is no offer to compare with.
        if (const Design example = projectOf({workedExample()}).designs.front(); project.designs.front() == example)
            project.remove(example.id);
        m_document.replace(Text::tr("Add offer"), project, added);
    }

private:
    Plan basis() const
    {
        Plan plan{m_document.plan().need, {}, m_document.project().catalog};
        plan.design.sourcing = static_cast<Sourcing>(m_sourcing->currentIndex());
        plan.setup().placement = m_document.plan().setup().placement;
        plan.setup().precision = m_document.plan().setup().precision;
        return plan;
    }

    Plan offered() const
    {
        if (const std::optional<Plan> plan = offeredPlan(basis(), m_choices))
            return *plan;
        throw Refusal(
            Text::tr("The catalogue has no fabric for this server and this maker. Choose another maker."));
    }

    /// A server starts with its usual cooling, and on Ethernet if its usual adapter runs nothing else.
    void followServer()
    {
        const Catalog& catalog = m_document.catalog();
        const ServerSpec& server = catalog.server(m_choices["server"]);
        m_cooling->setCurrentIndex(server.footprint.needsLiquid ? 1 : 0);
        if (!catalog.usuallyRuns(server, Fabric::InfiniBand))
            m_choices["fabric"] = keyOf(Fabric::Roce);
    }

    void follow()
    {
        const QString server = m_choices["server"];
        for (const auto& [key, box] : m_boxes) {
            if (const QString value = box->currentData().toString(); value != kOwnServer)
                m_choices[key] = value;
            else if (const QString part = askForNewServer(this, m_document); !part.isEmpty())
                m_choices[key] = m_document.catalog().text(part, "key");
        }
        if (m_choices["server"] != server)
            followServer();
        refill();
    }

    /// A choice that no longer goes with those above it gives way to the first that does.
    void refill()
    {
        const Plan plan = basis();
        for (QWidget* ofPurchase : std::initializer_list<QWidget*>{m_cooling, m_price, m_weeks})
            showRow(ofPurchase, !plan.isRented());
        showRow(m_rent, plan.isRented());
        std::map<QString, QString> settled;
        for (const QString& key : offerKeys()) {
            ComboBox* box = m_boxes[key];
            box->clear();
            for (const Choice& choice : choicesForOffer(key, plan, settled))
                box->addItem(choice.value == keyOf(Fabric::Roce)
                                 ? Text::tr("%1, the usual Ethernet").arg(choice.label)
                                 : choice.label,
                             choice.value);
            box->setCurrentIndex(std::max(0, box->findData(m_choices[key])));
            if (box->count() > 0)
                settled[key] = box->currentData().toString();
        }
        m_choices = settled;
        m_boxes["server"]->addItem(Text::tr("Another server…"), QString(kOwnServer));
        if (const std::optional<Plan> made = offeredPlan(plan, m_choices))
            describe(*made);
    }

    void describe(const Plan& plan)
    {
        const ServerSpec& server = plan.server();
        const std::optional<Price> price = plan.catalog->priceOf(server.name);
        m_price->setPlaceholderText(price ? formatPrice(price->amount) : QString());
        const std::optional<Price> rent = rentOf(server.gpu.name, Rental::Reserved, *plan.catalog);
        m_rent->setPlaceholderText(rent ? formatPrice(rent->amount, 2) : QString());
        m_weeks->setPlaceholderText(formatCount(inWeeks(plan.catalog->leadTimeOf(server.name))));
        const QString network = plan.fabric().maker.isEmpty() ? labelOf(plan.fabric().kind) : plan.fabric().maker;
        m_name->setPlaceholderText(
            m_document.project().freeName(plan.isRented() ? Text::tr("%1 at a cloud").arg(server.gpu.name)
                                                          : Text::tr("%1, %2").arg(server.name, network)));
        QStringList sentences{Text::tr("Each server has %1 × %2 and draws up to %3, with adapters of %4.")
                                  .arg(formatCount(server.gpus), server.gpu.name,
                                       formatPower(server.footprint.most), formatRate(plan.fabric().ratePerNic))};
        sentences += server.builtInAdapter.isEmpty()
                         ? Text::tr("Enter its price without those adapters, which are priced separately.")
                         : Text::tr("Its price includes those adapters.");
        sentences +=
            Text::tr("The usual switch is %1.").arg(resolveSwitch({}, plan.hardware(), *plan.catalog).spec.name);
        m_summary->setText(sentences.join(u' '));
    }

    ProjectDocument& m_document;
    std::map<QString, ComboBox*> m_boxes;
    std::map<QString, QString> m_choices;
    ComboBox* m_cooling = nullptr;
    ComboBox* m_sourcing = nullptr;
    QLineEdit* m_rent = nullptr;
    QLineEdit* m_gpus = nullptr;
    QLineEdit* m_price = nullptr;
    QLineEdit* m_weeks = nullptr;
    QLineEdit* m_name = nullptr;
    QLabel* m_summary = nullptr;
};

ComboBox* makeNumberChoice(const std::vector<int>& numbers, int usual,
                           const QString& pattern = QStringLiteral("%1"))
{
    auto* box = new ComboBox;
    for (const int number : numbers)
        box->addItem(pattern.arg(formatCount(number)), number);
    box->setCurrentIndex(box->findData(usual));
    return box;
}

} // namespace

void askForOffer(QWidget* parent, ProjectDocument& document)
{
    OfferDialog dialog(parent, document);
    dialog.run([&] { dialog.add(); });
}

QString askForNewServer(QWidget* parent, ProjectDocument& document)
{
    const Catalog& catalog = document.catalog();
    FormDialog dialog(parent, Text::tr("Add Server"), Text::tr("Add"));
    auto* name = dialog.addRow(Text::tr("What is it called?"), "serverName", new QLineEdit);
    auto* gpu = dialog.addRow(Text::tr("Which GPU does it have?"), "serverGpu", new ComboBox);
    gpu->setMaxVisibleItems(20);
    gpu->addItems(catalog.partsOfKind("gpu"));
    gpu->model()->sort(0);
    gpu->setCurrentText(document.plan().server().gpu.name);
    auto* gpus = dialog.addRow(Text::tr("How many GPUs?"), "serverGpus", makeNumberChoice({1, 2, 4, 8}, 8));
    auto* sharing = dialog.addRow(Text::tr("How many adapters for the fabric?"), "serverAdapters", new ComboBox);
    sharing->addItems({Text::tr("One for each GPU"), Text::tr("One for two GPUs"), Text::tr("One for four GPUs"),
                       Text::tr("One for the server")});
    auto* speed = dialog.addRow(Text::tr("How fast is each?"), "serverSpeed",
                                makeNumberChoice({100, 200, 400, 800}, 400, Text::tr("%1 Gb/s")));
    auto* included = dialog.addRow(Text::tr("Are they in its price?"), "serverAdapter", new ComboBox);
    const auto listAdapters = [&] {
        included->clear();
        included->addItem(Text::tr("No, they are bought separately"));
        for (const AdapterSpec& adapter : catalog.adapters()) {
            if (adapter.rate == gbps(speed->currentData().toInt()))
                included->addItem(Text::tr("Yes: %1").arg(adapter.name), adapter.name);
        }
    };
    listAdapters();
    QObject::connect(speed, &QComboBox::currentIndexChanged, included, listAdapters);
    auto* cooling = dialog.addRow(Text::tr("How is it cooled?"), "serverCooling", new ComboBox);
    cooling->addItems({Text::tr("By air"), Text::tr("By liquid")});
    auto* height = dialog.addRow(Text::tr("How high is it?"), "serverHeight",
                                 makeNumberChoice({1, 2, 3, 4, 5, 6, 7, 8, 10}, 8, Text::tr("%1 rack units")));
    auto* power = dialog.addRow(Text::tr("What is its maximum power, in kW?"), "serverPower",
                                makeLineEdit("", Text::tr("Estimated from its GPUs")));
    auto* price = dialog.addRow(Text::tr("What does one cost, in %1?").arg(catalog.currency().code), "serverPrice",
                                makeLineEdit("", Text::tr("Not known yet")));
    auto* weeks = dialog.addRow(Text::tr("How many weeks until delivery?"), "serverWeeks",
                                makeLineEdit("", Text::tr("As usual for servers")));
    const bool added = dialog.run([&] {
        const int count = gpus->currentData().toInt();
        document.changeCatalog(
            Text::tr("Add server"),
            newServer({name->text(), gpu->currentText(), count, std::max(1, count >> sharing->currentIndex()),
                       gbps(speed->currentData().toInt()), included->currentData().toString(),
                       height->currentData().toInt(), cooling->currentIndex() == 1, power->text(), price->text(),
                       weeks->text()},
                      catalog, QDate::currentDate()));
    });
    return added ? name->text().simplified() : QString();
}

} // namespace planner
