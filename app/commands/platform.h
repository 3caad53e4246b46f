#pragma once

/// What the program must arrange differently on each system, before Qt starts.
namespace planner {

/// A command's output is then the same UTF-8 everywhere, and a write that fails does not end the program.
void prepareForCommand();

/// For a command that sets text.
void drawWithoutDisplay();

/// For the window. False where there is none, for which Qt would abort with a message about its plugins.
bool chooseDisplay();

} // namespace planner
