#include "ui/panels/terms.h"

#include "core/explain/glossary.h"
#include "core/text/phrases.h"

#include <QTextCursor>

namespace nonet {

void markTerms(QTextDocument& document)
{
    const std::vector<Term> terms = glossary();
    for (const TermInText& found : termsIn(document.toPlainText())) {
        QTextCharFormat dotted;
        dotted.setUnderlineStyle(QTextCharFormat::DotLine);
        dotted.setToolTip(headed(terms[found.term].name, terms[found.term].meaning));
        dotted.setAnchor(true);
        dotted.setAnchorHref('#' + terms[found.term].name);
        QTextCursor word(&document);
        word.setPosition(static_cast<int>(found.start));
        word.setPosition(static_cast<int>(found.start + found.length), QTextCursor::KeepAnchor);
        word.mergeCharFormat(dotted);
    }
}

} // namespace nonet
