#pragma once

#include "core/play/diagnosis.h"
#include "core/play/proof.h"

#include <QString>

// What the coach says while a picture is compared with its reading.
namespace nonet {

QString titleOf(const Proof& proof, const std::optional<Diagnosis>& diagnosis);

struct ProofQuestion {
    QString text;
    QString agreement; ///< Empty if nothing is in doubt here.
};

ProofQuestion questionAt(const Proof& proof, Cell cell);
/// What the rules say about the reading. Empty until the diagnosis is ready.
QString verdictOn(const Proof& proof, const std::optional<Diagnosis>& diagnosis);

} // namespace nonet
