#include "analysis/latex/latex_symbols.h"

#include <unordered_map>

#include "analysis/text/ascii.h"

namespace citedex {
namespace {

// Each list holds "name:text" or, where there is no text, "name".

constexpr std::string_view letters = R"(
  aa:å AA:Å ae:æ AE:Æ dh:ð DH:Ð dj:đ DJ:Đ i:ı j:ȷ ij:ĳ IJ:Ĳ l:ł L:Ł ng:ŋ NG:Ŋ o:ø O:Ø oe:œ OE:Œ ss:ß SS:SS
  th:þ TH:Þ imath:ı jmath:ȷ ell:ℓ hbar:ħ aleph:ℵ wp:℘ Re:ℜ Im:ℑ eth:ð textschwa:ə
  Elzesh:ʃ Elzlmrk:ː Elztrnr:ɹ
  alpha:α beta:β gamma:γ delta:δ epsilon:ε varepsilon:ε zeta:ζ eta:η theta:θ vartheta:ϑ iota:ι kappa:κ
  varkappa:ϰ lambda:λ mu:μ nu:ν xi:ξ omicron:ο pi:π varpi:ϖ rho:ρ varrho:ϱ sigma:σ varsigma:ς tau:τ
  upsilon:υ phi:φ varphi:φ chi:χ psi:ψ omega:ω
  Alpha:Α Beta:Β Gamma:Γ Delta:Δ Epsilon:Ε Zeta:Ζ Eta:Η Theta:Θ Iota:Ι Kappa:Κ Lambda:Λ Mu:Μ Nu:Ν Xi:Ξ
  Omicron:Ο Pi:Π Rho:Ρ Sigma:Σ Tau:Τ Upsilon:Υ Phi:Φ Chi:Χ Psi:Ψ Omega:Ω)";

/// The letters of the T2 font encodings, and the commands that switch to them.
constexpr std::string_view cyrillic = R"(
  cyra:а cyrb:б cyrv:в cyrg:г cyrd:д cyre:е cyryo:ё cyrzh:ж cyrz:з cyri:и cyrishrt:й cyrk:к cyrl:л
  cyrm:м cyrn:н cyro:о cyrp:п cyrr:р cyrs:с cyrt:т cyru:у cyrf:ф cyrh:х cyrc:ц cyrch:ч cyrsh:ш cyrshch:щ
  cyrhrdsn:ъ cyrery:ы cyrsftsn:ь cyrerev:э cyryu:ю cyrya:я cyrgup:ґ cyrie:є cyrii:і cyryi:ї cyrushrt:ў
  cyrdje:ђ cyrdze:ѕ cyrdzhe:џ cyrje:ј cyrlje:љ cyrnje:њ cyrtshe:ћ cyryat:ѣ cyrfita:ѳ cyrizh:ѵ cyrschwa:ә
  cyrghcrs:ғ cyrkdsc:қ cyrndsc:ң cyrotld:ө cyry:ү cyryhcrs:ұ cyrhdsc:ҳ cyrshha:һ CYRA:А CYRB:Б CYRV:В
  CYRG:Г CYRD:Д CYRE:Е CYRYO:Ё CYRZH:Ж CYRZ:З CYRI:И CYRISHRT:Й CYRK:К CYRL:Л CYRM:М CYRN:Н CYRO:О
  CYRP:П CYRR:Р CYRS:С CYRT:Т CYRU:У CYRF:Ф CYRH:Х CYRC:Ц CYRCH:Ч CYRSH:Ш CYRSHCH:Щ CYRHRDSN:Ъ CYRERY:Ы
  CYRSFTSN:Ь CYREREV:Э CYRYU:Ю CYRYA:Я CYRGUP:Ґ CYRIE:Є CYRII:І CYRYI:Ї CYRUSHRT:Ў CYRDJE:Ђ CYRDZE:Ѕ
  CYRDZHE:Џ CYRJE:Ј CYRLJE:Љ CYRNJE:Њ CYRTSHE:Ћ CYRYAT:Ѣ CYRFITA:Ѳ CYRIZH:Ѵ CYRSCHWA:Ә CYRGHCRS:Ғ
  CYRKDSC:Қ CYRNDSC:Ң CYROTLD:Ө CYRY:Ү CYRYHCRS:Ұ CYRHDSC:Ҳ CYRSHHA:Һ cyrchar cyr cyrtext cyrillictext
  cyrdash:—)";

constexpr std::string_view signs = R"(
  backslash:\ asciitilde:~ asciicircum:^ asciigrave:` asciiacute:´ asciimacron:¯ asciidieresis:¨
  underscore:_ braceleft:{ braceright:} lbrace:{ rbrace:} lbrack:[ rbrack:] less:< greater:> lt:< gt:> textbar:|
  dollar:$ percent:% ampersand:& numbersign:# hash:# slash:/ hyphen:- colon:: quotesingle:' quotedbl:" dq:"
  quoteleft:‘ quoteright:’ lq:‘ rq:’ quotedblleft:“ quotedblright:” quotedblbase:„ quotesinglbase:‚ glqq:„
  grqq:“ guillemotleft:« guillemotright:» guillemetleft:« guillemetright:» guilsinglleft:‹ guilsinglright:›
  endash:– emdash:— ellipsis:… dots:… ldots:… cdots:⋯ exclamdown:¡ questiondown:¿ periodcentered:· bullet:•
  S:§ section:§ P:¶ paragraph:¶ dag:† dagger:† ddag:‡ ddagger:‡ daggerdbl:‡ copyright:© registered:®
  circledR:® trademark:™ TM:™ servicemark:℠ pounds:£ sterling:£ euro:€ yen:¥ cent:¢ currency:¤ degree:°
  celsius:℃ ohm:Ω micro:µ numero:№ ordfeminine:ª ordmasculine:º onehalf:½ onequarter:¼ threequarters:¾
  onesuperior:¹ twosuperior:² threesuperior:³ perthousand:‰ brokenbar:¦ asteriskcentered:* checkmark:✓
  fractionsolidus:⁄ minus:− tildelow:~)";

constexpr std::string_view maths = R"(
  times:× div:÷ pm:± mp:∓ cdot:· ast:* star:⋆ bigstar:★ circ:∘ oplus:⊕ ominus:⊖ otimes:⊗ odot:⊙ cap:∩ cup:∪
  bigcap:⋂ bigcup:⋃ sqcap:⊓ sqcup:⊔ wedge:∧ land:∧ vee:∨ lor:∨ neg:¬ lnot:¬ setminus:∖ le:≤ leq:≤ leqslant:≤
  ge:≥ geq:≥ geqslant:≥ ne:≠ neq:≠ ll:≪ gg:≫ sim:∼ simeq:≃ approx:≈ cong:≅ equiv:≡ propto:∝ lesssim:≲
  gtrsim:≳ prec:≺ succ:≻ preceq:⪯ succeq:⪰ in:∈ notin:∉ ni:∋ subset:⊂ subseteq:⊆ supset:⊃ supseteq:⊇
  sqsubseteq:⊑ vdash:⊢ dashv:⊣ models:⊨ perp:⊥ bot:⊥ top:⊤ parallel:∥ mid:| vert:| lvert:| rvert:| Vert:‖
  |:‖ to:→ rightarrow:→ longrightarrow:⟶ gets:← leftarrow:← leftrightarrow:↔ Rightarrow:⇒ implies:⇒
  Leftarrow:⇐ Leftrightarrow:⇔ iff:⇔ mapsto:↦ uparrow:↑ downarrow:↓ rightleftharpoons:⇌ infty:∞ partial:∂
  nabla:∇ forall:∀ exists:∃ emptyset:∅ varnothing:∅ sum:∑ prod:∏ int:∫ oint:∮ sqrt:√ surd:√ angle:∠ prime:′
  langle:⟨ rangle:⟩ lceil:⌈ rceil:⌉ lfloor:⌊ rfloor:⌋ triangle:△ square:□ Box:□ diamond:⋄ Diamond:◇ bowtie:⋈
  sharp:♯ flat:♭ natural:♮ heartsuit:♡ spadesuit:♠ clubsuit:♣ diamondsuit:♢)";

/// Commands that print nothing. Font commands are listed for the case where no braces follow them.
constexpr std::string_view silent = R"(
  - / ! @ em it bf sc sl sf tt rm cal itshape bfseries scshape slshape upshape mdseries rmfamily sffamily
  ttfamily normalfont tiny scriptsize footnotesize small normalsize large Large LARGE huge Huge relax protect
  xspace unskip ignorespaces noindent allowbreak nobreak left right big Big bigg Bigg bigl bigr Bigl Bigr
  displaystyle textstyle scriptstyle limits nolimits boldmath unboldmath emph text textit textbf textsc textsl
  textsf texttt textrm textup textnormal mbox hbox mathrm mathit mathbf mathsf mathtt mathcal
  pmb varvec boldsymbol bm underline operatorname)";

constexpr std::string_view spaces =
    R"(\ , : ; > space quad qquad enspace thinspace nobreakspace par item newline
  linebreak hfill)";

constexpr std::string_view words = R"(
  TeX:TeX LaTeX:LaTeX LaTeXe:LaTeX2ε BibTeX:BibTeX log:log ln:ln lg:lg exp:exp sin:sin cos:cos tan:tan min:min
  max:max lim:lim det:det gcd:gcd mod:mod bmod:mod)";

constexpr std::string_view accents =
    "`:\u0300 ':\u0301 ^:\u0302 ~:\u0303 =:\u0304 u:\u0306 .:\u0307 \":\u0308 h:\u0309 r:\u030A H:\u030B "
    "v:\u030C G:\u030F horn:\u031B d:\u0323 textcommabelow:\u0326 c:\u0327 k:\u0328 b:\u0331 t:\u0361 "
    "grave:\u0300 acute:\u0301 hat:\u0302 widehat:\u0302 tilde:\u0303 widetilde:\u0303 bar:\u0304 "
    "overline:\u0304 breve:\u0306 dot:\u0307 ddot:\u0308 check:\u030C not:\u0338 vec:\u20D7";

constexpr std::string_view hidden =
    "begin end color textcolor href hspace vspace label index noopsort noop phantom hphantom vphantom "
    "hyphenation selectlanguage foreignlanguage fontencoding raisebox";

using Kind = LatexCommand::Kind;
using Table = std::unordered_map<std::string_view, LatexCommand>;

void add(Table& table, Kind kind, std::string_view list, std::string_view usual_text = {}) {
  for (const auto item : split(list, " \n")) {
    const auto colon = item.find(':', 1);
    const auto text = colon == std::string_view::npos ? usual_text : item.substr(colon + 1);
    table.insert_or_assign(item.substr(0, colon), LatexCommand{kind, text});
  }
}

Table make_table() {
  Table table;
  for (const auto list : {letters, cyrillic, signs, maths, silent}) add(table, Kind::Symbol, list);
  for (const MathAlphabet& alphabet : math_alphabets) add(table, Kind::Symbol, alphabet.name);
  add(table, Kind::Symbol, spaces, " ");
  add(table, Kind::Word, words);
  add(table, Kind::Accent, accents);
  add(table, Kind::Hidden, hidden);
  add(table, Kind::Verbatim, "url nolinkurl path verb doi");
  add(table, Kind::Maths, "ensuremath");
  add(table, Kind::Superscript, "textsuperscript");
  add(table, Kind::Subscript, "textsubscript");
  add(table, Kind::GreekTwin, "mathord");
  add(table, Kind::Fraction, "frac dfrac tfrac nicefrac sfrac");
  add(table, Kind::Binomial, "binom dbinom tbinom");
  add(table, Kind::CodePoint, "unicode symbol");
  return table;
}

}  // namespace

const LatexCommand* find_latex_command(std::string_view name) {
  static const Table table = make_table();
  if (const auto found = table.find(name); found != table.end()) return &found->second;
  // Most symbols also have a text-mode or upright variant: \textdegree, \upmu, \varOmega.
  for (const std::string_view prefix : {"text", "up", "var"}) {
    if (!name.starts_with(prefix)) continue;
    const auto found = table.find(name.substr(prefix.size()));
    if (found != table.end() && found->second.kind == Kind::Symbol) return &found->second;
  }
  return nullptr;
}

}  // namespace citedex
