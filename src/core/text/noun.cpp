#include "core/text/noun.h"

#include <QRegularExpression>

namespace nonet {

Noun::Noun(const QString& forms, const QString& value)
    : forms_([forms = forms.split('|'), value](QStringView form) {
          const QString label = form.toString() + '=';
          const auto named = std::ranges::find_if(forms, [&](const QString& each) { return each.startsWith(label); });
          return (named != forms.end() ? named->mid(label.size()) : forms.first()).arg(value);
      })
{}

QString fillWithNouns(const QString& pattern, std::span<const Noun> nouns)
{
    static const QRegularExpression placeholder(R"(%([1-9])(?:\{(\w+)\})?)");
    QString text;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : placeholder.globalMatch(pattern)) {
        if (const int index = match.capturedView(1).toInt() - 1; index < std::ssize(nouns)) {
            text += pattern.mid(copied, match.capturedStart() - copied) + nouns[index].in(match.capturedView(2));
            copied = match.capturedEnd();
        }
    }
    return text + pattern.mid(copied);
}

} // namespace nonet
