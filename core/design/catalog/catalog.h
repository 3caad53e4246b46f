#pragma once

#include "base/currency.h"
#include "design/catalog/parts.h"

#include <QHash>
#include <memory>

namespace planner {

/// Parts and prices: the facts with their sources, and typed views of them. Immutable.
class Catalog {
public:
    /// Refuses facts that do not describe usable parts.
    explicit Catalog(std::vector<Fact> facts);
    static std::shared_ptr<const Catalog> builtIn();

    /// A copy in which these facts replace or join the present ones.
    Catalog with(const std::vector<Fact>& facts) const;

    const std::vector<Fact>& facts() const { return m_facts; }
    /// A part that is `like` another has that one's facts, except where it has its own.
    const Fact* find(const QString& part, const QString& attribute) const;
    /// Its own, and then those that it takes from another, each under its own name.
    std::vector<Fact> factsOf(const QString& part) const;
    QString kindOf(const QString& part) const;
    /// In the catalogue's order.
    QStringList partsOfKind(const QString& kind) const;
    /// Refuses where the catalogue has no such figure.
    double number(const QString& part, const QString& attribute) const;
    /// Empty where it has no such fact.
    QString text(const QString& part, const QString& attribute) const;
    /// Empty where the price is missing. One in another currency is converted at the catalogue's rate.
    std::optional<Price> priceOf(const QString& part, const QString& attribute = QStringLiteral("price")) const;
    Footprint footprintOf(const QString& part) const;
    /// From the order to the delivery. A part that states none has the usual one of its kind.
    Duration leadTimeOf(const QString& part) const;
    /// Equal for equal facts.
    size_t fingerprint() const { return m_fingerprint; }

    /// The one that the project is shown in.
    Currency currency() const;
    /// Empty where the catalogue has no rate for it.
    std::optional<Currency> currencyNamed(const QString& code) const;

    const std::vector<ServerSpec>& servers() const { return m_servers; }
    const ServerSpec& server(const QString& key) const;
    /// The part that has this key or name.
    std::optional<QString> gpuNamed(const QString& name) const;
    const std::vector<SwitchSpec>& switches() const { return m_switches; }
    /// Also one that serves only the side networks.
    SwitchSpec switchNamed(const QString& part) const;
    const std::vector<MakerSpec>& makers() const { return m_makers; }
    /// The first maker for a name that it does not have.
    const MakerSpec& maker(const QString& name) const;
    const std::vector<AdapterSpec>& adapters() const { return m_adapters; }
    /// Null where the server comes without adapters.
    const AdapterSpec* adapterOf(const ServerSpec& server) const;
    /// With its own adapter, or its usual one. A server without either is taken to.
    bool usuallyRuns(const ServerSpec& server, Fabric fabric) const;
    const std::vector<TransceiverSpec>& transceivers() const { return m_transceivers; }
    const std::vector<CableSpec>& cables() const { return m_cables; }
    const std::vector<FibreSpec>& fibres() const { return m_fibres; }

    const std::vector<TransportSpec>& transports() const { return m_transports; }

private:
    /// Indexes, checks and types the facts from this one on.
    void readFrom(size_t first);
    const Fact* findOwn(const QString& part, const QString& attribute) const;
    void checkLikeness(const QString& part) const;
    int count(const QString& part, const QString& attribute) const;
    std::vector<Fabric> fabricsOf(const QString& part) const;
    Medium mediumOf(const QString& part) const;
    Brand brandOf(const QString& part) const;
    Platform readPlatform(const QString& part) const;
    GpuSpec readGpu(const QString& part) const;
    ServerSpec readServer(const QString& part) const;
    AdapterSpec readAdapter(const QString& part) const;
    double numberOr(const QString& part, const QString& attribute, double otherwise) const;
    void addPart(const QString& part, const QString& kind);

    std::vector<Fact> m_facts;
    QHash<std::pair<QString, QString>, size_t> m_index;
    QHash<QString, QString> m_kinds;
    size_t m_fingerprint = 0;
    std::vector<MakerSpec> m_makers;
    std::vector<TransportSpec> m_transports;
    std::vector<ServerSpec> m_servers;
    std::vector<SwitchSpec> m_switches;
    std::vector<AdapterSpec> m_adapters;
    std::vector<TransceiverSpec> m_transceivers;
    std::vector<CableSpec> m_cables;
    std::vector<FibreSpec> m_fibres;
};

/// The same hardware, with no money figures but the built-in ones.
Catalog atBuiltInPrices(const Catalog& catalog);
/// The facts that show a project in a currency. Refuses a code or a rate that cannot be one.
std::vector<Fact> factsChoosing(const Currency& currency, const QString& date);
/// The currency that a unit such as "EUR/kWh" starts with. Empty for a unit that is not money.
QString currencyOfUnit(const QString& unit);

} // namespace planner
