#pragma once

#include "ui/school/school.h"
#include "ui/window/game_starter.h"

namespace nonet {

/// What the tabs of the home page show, and the parts that they lead to.
struct Home {
    const Stage& stage;
    GameController& controller;
    Navigator& navigator;
    GameStarter& starter;
    School& school;

    const Skill& skill() const { return stage.profile.state().skill; }
};

} // namespace nonet
