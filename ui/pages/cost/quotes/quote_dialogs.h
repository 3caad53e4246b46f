#pragma once

class QWidget;

/// Each changes the project by one step of undo, or not at all.
namespace planner {

class TenderController;

/// `row` is a place among the rows of the quote on show.
void askToCorrectRow(QWidget* parent, TenderController& controller, int row);
void askToCorrectColumns(QWidget* parent, TenderController& controller);
/// The vendor's name, the currency and the design that the quote answers.
void askForQuoteDetails(QWidget* parent, TenderController& controller);
/// The buyer's marks for the quote on show, and figures in place of what its file says.
void askForMarks(QWidget* parent, TenderController& controller);
void askForTermAndRates(QWidget* parent, TenderController& controller);

} // namespace planner
