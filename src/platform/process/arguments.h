#pragma once

#include <QString>

#include <boost/program_options.hpp>

#include <exception>
#include <utility>

// What the two programs share in reading their command lines.
namespace nonet {

/// The command line makes no sense.
class UsageError : public std::exception {
public:
    explicit UsageError(QString cause) : cause_(std::move(cause)) {}
    const QString& cause() const { return cause_; }

private:
    QString cause_;
};

/// Options that all take text or nothing, with messages in the user's language.
class Arguments {
public:
    void allowFlag(const char* name, const QString& help);
    void allowValue(const char* name, const QString& placeholder, const QString& help);
    QString helpText() const;

    /// Throws UsageError, as do the accessors that check a value.
    void parse(const QStringList& words);
    bool has(const char* name) const { return values_.count(name) > 0; }
    QString text(const char* name, const QString& fallback = {}) const;
    qint64 number(const char* name, qint64 least, qint64 most, qint64 fallback) const;
    /// The index of the value among the choices. With a negative fallback, the option must be given.
    int choice(const char* name, const QStringList& choices, int fallback) const;
    QStringList operands() const;

    /// The value of --lang, which is needed before any help or message can be worded.
    static QString languageIn(const QStringList& words);

private:
    static constexpr unsigned kHelpWidth = 100;

    boost::program_options::options_description options_{kHelpWidth};
    boost::program_options::variables_map values_;
};

} // namespace nonet
