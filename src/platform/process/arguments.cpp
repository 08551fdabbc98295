#include "platform/process/arguments.h"

#include "core/text/language.h"
#include "core/text/phrases.h"

#include <sstream>

namespace nonet {

namespace po = boost::program_options;

void Arguments::allowFlag(const char* name, const QString& help)
{
    options_.add_options()(name, help.toUtf8().constData());
}

void Arguments::allowValue(const char* name, const QString& placeholder, const QString& help)
{
    options_.add_options()(name, po::value<std::string>()->value_name(placeholder.toStdString()),
                           help.toUtf8().constData());
}

QString Arguments::helpText() const
{
    std::ostringstream text;
    text << options_;
    return QString::fromStdString(text.str());
}

void Arguments::parse(const QStringList& words)
{
    std::vector<std::string> utf8;
    for (const QString& word : words) {
        utf8.push_back(word.toStdString());
    }
    po::options_description all;
    all.add(options_).add_options()("operand", po::value<std::vector<std::string>>());
    po::positional_options_description operands;
    operands.add("operand", -1);
    // A puzzle that writes its blanks as dashes is no option.
    const auto dashedPuzzle = [](const std::string& word) {
        const bool isPuzzle = word.size() >= std::size_t{kBoardSizes[0]} * kBoardSizes[0] &&
                              word.find_first_not_of("-0123456789") == std::string::npos;
        return std::pair<std::string, std::string>(isPuzzle ? "operand" : "", word);
    };
    // Abbreviations would stop working as soon as a later release added a similar option.
    const int style = po::command_line_style::unix_style & ~po::command_line_style::allow_guessing;
    try {
        po::store(po::command_line_parser(utf8)
                      .options(all)
                      .positional(operands)
                      .style(style)
                      .extra_parser(dashedPuzzle)
                      .run(),
                  values_);
    } catch (const po::unknown_option& error) {
        throw UsageError(fill(Tr::tr("Unknown option %1."), QString::fromStdString(error.get_option_name())));
    } catch (const po::multiple_occurrences& error) {
        //: An option.
        throw UsageError(fill(Tr::tr("%1 is given more than once."), QString::fromStdString(error.get_option_name())));
    } catch (const po::error_with_option_name& error) {
        throw UsageError(
            //: An option.
            fill(Tr::tr("%1 lacks its value, or takes none."), QString::fromStdString(error.get_option_name())));
    } catch (const po::error& error) {
        throw UsageError(QString::fromUtf8(error.what()));
    }
    if (has("lang")) {
        choice("lang", languageCodes(), 0);
    }
}

QString Arguments::text(const char* name, const QString& fallback) const
{
    return has(name) ? QString::fromStdString(values_[name].as<std::string>()) : fallback;
}

qint64 Arguments::number(const char* name, qint64 least, qint64 most, qint64 fallback) const
{
    bool isNumber = false;
    const qint64 value = text(name, asText(fallback)).toLongLong(&isNumber);
    if (!isNumber || value < least || value > most) {
        throw UsageError(
            //: Option %1, numbers %2 and %3, what was typed %4.
            fill(Tr::tr("--%1 must be a whole number from %2 to %3, not “%4”."), name, least, most, text(name)));
    }
    return value;
}

int Arguments::choice(const char* name, const QStringList& choices, int fallback) const
{
    if (!has(name) && fallback >= 0) {
        return fallback;
    }
    const auto chosen =
        std::ranges::find(choices, text(name).toLower(), [](const QString& each) { return each.toLower(); });
    if (chosen == choices.end()) {
        throw UsageError(fill(Tr::tr("--%1 must be %2."), name, choiceOf(choices)));
    }
    return static_cast<int>(chosen - choices.begin());
}

QStringList Arguments::operands() const
{
    QStringList list;
    if (has("operand")) {
        for (const std::string& operand : values_["operand"].as<std::vector<std::string>>()) {
            list << QString::fromStdString(operand);
        }
    }
    return list;
}

QString Arguments::languageIn(const QStringList& words)
{
    for (qsizetype index = 0; index < words.size(); ++index) {
        const QString value = words[index] == "--lang" ? words.value(index + 1) : words[index].section("--lang=", 1);
        for (const QString& code : languageCodes()) {
            if (code.compare(value, Qt::CaseInsensitive) == 0) {
                return code;
            }
        }
    }
    return {};
}

} // namespace nonet
