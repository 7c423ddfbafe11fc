#include "present/report_style.h"

// Diagrams stay maps on paper in the dark, and are only dimmed.
static const char COLOURS[] =
    ":root{color-scheme:light dark;--paper:#f6f1e4;--card:#fbf8ee;--ink:#27231b;--faint:#655e4e;"
    "--rule:#d6ccb3;--red:#a5241b;--blue:#1c4f96}\n"
    "@media screen and (prefers-color-scheme:dark){"
    ":root{--paper:#1b1a17;--card:#26241f;--ink:#e9e3d3;--faint:#aba390;--rule:#454034;"
    "--red:#f08a7e;--blue:#94bdf5}.diagram,.key svg{filter:brightness(.86)}}\n";

static const char TYPE[] =
    "*{box-sizing:border-box}\n"
    "body{margin:0;background:var(--paper);color:var(--ink);overflow-wrap:anywhere;"
    "font:1.125rem/1.55 Charter,'Bitstream Charter','Sitka Text',Cambria,Georgia,serif}\n"
    "main{max-width:48rem;margin:auto;padding:3rem 1rem}\n"
    "header{text-align:center}header p{margin:.3rem 0}\n"
    "h1{margin:.4rem 0;font-size:clamp(2.3rem,9vw,3.8rem);line-height:1.08;font-weight:400}\n"
    "h2{display:flex;flex-wrap:wrap;gap:0 1rem;justify-content:space-between;align-items:baseline;"
    "margin:3rem 0 .7rem;border-bottom:1px solid var(--rule);font-size:1.6rem;font-weight:400}\n"
    "h3{margin:0;font-size:1.25rem}\n"
    ".kicker,.facts,h2 small,summary,details h3,li,table,footer,nav,.army p{"
    "font-family:system-ui,'Segoe UI',Helvetica,Arial,sans-serif;font-size:.875rem}\n"
    ".kicker{letter-spacing:.2em;text-transform:uppercase}\n"
    ".kicker,.facts,h2 small,summary,footer,th,.army p,.key,.gone{color:var(--faint)}\n"
    ".versus{font-size:1.4rem;font-style:italic}.Red{color:var(--red)}.Blue{color:var(--blue)}\n"
    "header .briefing{max-width:38rem;margin:1.2rem auto 0}\n"
    "a{color:inherit}nav{margin-top:1.2rem}nav a{display:inline-block;padding:.3rem .5rem}\n"
    "footer{margin-top:3rem;text-align:center}\n";

static const char PARTS[] =
    ".armies{display:grid;grid-template-columns:repeat(auto-fit,minmax(min(19rem,100%),1fr));"
    "gap:1rem}\n"
    ".army{padding:1rem;background:var(--card);border:1px solid var(--rule)}\n"
    ".army p{margin:.2rem 0 0}.army ul{margin:.6rem 0 0;padding:0;list-style:none}\n"
    ".army li{margin:.25rem 0;font-size:1rem}\n"
    ".icon{width:1.6rem;height:1.6rem;margin-right:.5rem;vertical-align:middle}\n"
    "table{width:100%;margin-top:.5rem;border-collapse:collapse}\n"
    "th{font-weight:400;text-align:left}td{border-top:1px solid var(--rule)}\n"
    "td,th{padding:.3rem .5rem .3rem 0}td:first-child{width:2.1rem}td .icon{margin:0}\n"
    "td:last-child,th:last-child{padding-right:0;text-align:right;white-space:nowrap}\n"
    ".gone .icon{opacity:.4}\n"
    "figure{margin:0;display:flex;flex-direction:column}figcaption{margin-bottom:.8rem}\n"
    ".diagram{display:block;width:100%;max-height:92vh}\n"
    ".key{display:flex;flex-wrap:wrap;gap:.4rem 1.1rem;margin:.8rem 0;padding:0;list-style:none}\n"
    ".key svg{width:2.4rem;margin-right:.4rem;vertical-align:middle;background:#e4e8c8;"
    "border-radius:3px}\n"
    "blockquote{margin:.8rem 0;padding-left:1rem;border-left:3px solid var(--rule);"
    "font-style:italic}\n"
    "summary{padding:.6rem 0;cursor:pointer}details h3{margin-top:.5rem}\n"
    "details ul{margin:.3rem 0 .8rem;padding-left:1.2rem}details li{margin:.25rem 0}\n"
    ".verdict{margin:1rem 0 0;font-size:2rem;line-height:1.2}\n"
    "@media screen and (max-width:34rem){main{padding-top:2rem}"
    ".diagram{width:calc(100% + 2rem);margin:0 -1rem}}\n"
    "@media print{body{background:none;font-size:10.5pt}main{max-width:none;padding:0}"
    "h2{margin-top:1rem;break-after:avoid}figure,.army,.result{break-inside:avoid}"
    ".diagram{max-height:9.6cm}nav,details:not([open]){display:none}}\n";

void report_write_style(Text *text) {
    text_add(text, "<style>\n");
    text_add(text, COLOURS);
    text_add(text, TYPE);
    text_add(text, PARTS);
    text_add(text, "</style>\n");
}
