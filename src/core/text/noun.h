#pragma once

#include <QString>

#include <functional>
#include <span>

namespace nonet {

/// A name that takes the grammatical form which its sentence asks for. The forms and what they are called are the
/// translator's alone:
///
///     boxes %1                ->  Blöcke %1|dat=den Blöcken %1
///     Add up the cages in %1. ->  Addiere die Käfige in %1{dat}.
///
/// A name that lacks the form gives its first.
class Noun {
public:
    using Forms = std::function<QString(QStringView form)>;

    explicit Noun(Forms forms) : forms_(std::move(forms)) {}
    /// The same in every form.
    explicit Noun(const QString& text = {}) : forms_([text](QStringView) { return text; }) {}
    /// From a translation with its forms, and the value for their %1.
    Noun(const QString& forms, const QString& value);

    QString in(QStringView form = {}) const { return forms_(form); }

private:
    Forms forms_;
};

/// Puts them in for %1, %2{form} and so on.
QString fillWithNouns(const QString& pattern, std::span<const Noun> nouns);

} // namespace nonet
