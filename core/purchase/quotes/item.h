#pragma once

#include "design/catalog/parts.h"
#include "purchase/quotes/choices.h"

namespace planner {

/// Of a module, the end that it is for. Of a cable or fibre, whether it leads to a server or between switches.
enum class PlugEnd { Server, Switch };
enum class ModuleTop { Flat, Finned };
enum class Connector { Mpo, Lc };
/// Of a fibre's end face: APC or UPC.
enum class Polish { Angled, Flat };

/// What a line's words and part number say about the thing. Zero and empty stand for what they leave open.
struct QuotedItem {
    Goods goods = Goods::Other;
    /// Of a whole module or cable, or of a device's fastest port.
    Rate rate = {};
    /// Of a switch: its ports as it counts them, all of them together, and its cages.
    int ports = 0;
    Rate capacity = {};
    int cages = 0;
    /// The ends into which a splitter parts, or the links in a trunk.
    int legs = 0;
    bool isTwinPort = false;
    /// As the catalogue names them, with spaces between: "OSFP QSFP112".
    QString forms = {};
    std::optional<PlugEnd> end = {};
    std::optional<ModuleTop> top = {};
    std::optional<Medium> medium = {};
    std::optional<Connector> connector = {};
    /// 12 or 16.
    int mpoPositions = 0;
    std::optional<Polish> polish = {};
    /// Of multimode fibre: 3 for OM3.
    int grade = 0;
    /// It divides the lanes of one socket, where a trunk only gathers whole ones.
    bool isSplitter = false;
    /// Of a module, on the fibre.
    Rate laneRate = {};
    /// A cable's length, or a module's reach.
    Length length = {};
    bool runsInfiniBand = false;
    bool runsEthernet = false;
    /// Of a server or a reservation: the chip, as in "b200", and how many one piece has.
    QString chip = {};
    int gpus = 0;
    /// Of support, a licence or a reservation.
    int months = 0;
    /// Set by the user: the links that one piece carries, or a switch's ports.
    int links = 0;
};

/// One kind of thing in a bundle.
struct BundleContent {
    int count = 1;
    QuotedItem item;
};

/// All take folded text. `goods` overrules what the words say.
QuotedItem itemOf(const QString& description, const QString& partNumber, std::optional<Goods> goods = {});
/// The speeds, ports, plugs and lengths that the text states of such goods.
QuotedItem specificationIn(const QString& text, Goods goods);
/// What the first well-known ordering code or model in the text stands for, as a description. Empty where there is
/// none.
QString describePartNumber(const QString& text);
/// As in "sn5610", from the name of a part of the catalogue. Empty where it has none.
QString modelCodeOf(const QString& part);
/// The fabric parts that come with it: "switch with 32 transceivers".
std::vector<BundleContent> contentsOf(const QString& description, Goods goods);
/// Takes what the other knows and this one leaves open.
void fillIn(QuotedItem& item, const QuotedItem& known);
/// 1 where the text names no pack.
int packIn(const QString& text, Goods goods);
int monthsIn(const QString& text);

} // namespace planner
