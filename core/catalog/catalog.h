#pragma once

#include "catalog/parts.h"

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
    const Fact* find(const QString& part, const QString& attribute) const;
    /// Refuses where the catalogue has no such figure.
    double number(const QString& part, const QString& attribute) const;
    std::optional<Price> priceOf(const QString& part) const;

    const std::vector<ServerSpec>& servers() const { return m_servers; }
    const ServerSpec& server(const QString& key) const;
    const std::vector<SwitchSpec>& switches() const { return m_switches; }
    const std::vector<AdapterSpec>& adapters() const { return m_adapters; }
    const std::vector<TransceiverSpec>& transceivers() const { return m_transceivers; }
    const std::vector<OpticalCableSpec>& opticalCables() const { return m_opticalCables; }
    const std::vector<FibreSpec>& fibres() const { return m_fibres; }

private:
    QString text(const QString& part, const QString& attribute) const;
    int count(const QString& part, const QString& attribute) const;
    std::vector<Fabric> fabricsOf(const QString& part) const;
    Medium mediumOf(const QString& part) const;
    ServerSpec readServer(const QString& part) const;
    SwitchSpec readSwitch(const QString& part) const;
    void addPart(const QString& part, const QString& kind);

    std::vector<Fact> m_facts;
    std::map<std::pair<QString, QString>, size_t> m_index;
    std::vector<ServerSpec> m_servers;
    std::vector<SwitchSpec> m_switches;
    std::vector<AdapterSpec> m_adapters;
    std::vector<TransceiverSpec> m_transceivers;
    std::vector<OpticalCableSpec> m_opticalCables;
    std::vector<FibreSpec> m_fibres;
};

} // namespace planner
