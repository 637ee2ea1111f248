package lang

// A Word is a key of \pgfgotext.
type Word string

// The words that gobantex itself uses by name. In some, #1 and #2 stand for a number or another text.
const (
	At            Word = "at"
	Pass          Word = "pass"
	Elsewhere     Word = "elsewhere"
	And           Word = "and"
	Correct       Word = "correct"
	Wrong         Word = "wrong"
	AILineAt      Word = "ai line at"
	VariationAt   Word = "variation at"
	Diagram       Word = "diagram"
	Variation     Word = "variation"
	Problem       Word = "problem"
	Result        Word = "result"
	Black         Word = "black"
	White         Word = "white"
	BlackToPlay   Word = "black to play"
	WhiteToPlay   Word = "white to play"
	UnknownResult Word = "unknown result"
	Draw          Word = "draw"
	Void          Word = "void"
	Win           Word = "win"
	WinByPoints   Word = "win by points"
	WinByResign   Word = "win by resignation"
	WinOnTime     Word = "win on time"
	WinByForfeit  Word = "win by forfeit"

	FigureNumber  Word = "figure number"
	DiagramNumber Word = "diagram number"
	ProblemNumber Word = "problem number"
	Figures       Word = "figures"
	Diagrams      Word = "diagrams"
	Problems      Word = "problems"
	Answers       Word = "answers"
	ListOf        Word = "list of"
	MoveName      Word = "move"
	InsteadOf     Word = "instead of"
	After         Word = "after"
	Continued     Word = "continued"
	See           Word = "see"
	CorrectAnswer Word = "correct answer"
	Failure       Word = "failure"
	Answer        Word = "answer"
	AnswerOn      Word = "answer on"
	ProblemOn     Word = "problem on"

	FigureNumbers  Word = "figure numbers"
	DiagramNumbers Word = "diagram numbers"
	ProblemNumbers Word = "problem numbers"
	Range          Word = "range"
	Pair           Word = "pair"
	MoveIn         Word = "move in"
	Hint           Word = "hint"

	Komi        Word = "komi"
	Handicap    Word = "handicap"
	TimeAllowed Word = "time"
	Hours       Word = "hours"
	Minutes     Word = "minutes"
	MoveCount   Word = "moves"
	Round       Word = "round"
	GameNumber  Word = "game"
	Dan         Word = "dan"
	Kyu         Word = "kyu"
	Months      Word = "months"
	Day         Word = "day"
	FirstDay    Word = "first day"
	DayAndMonth Word = "day and month"
	Date        Word = "date"
	Year        Word = "year"
	Comma       Word = "comma"
	Colon       Word = "colon"
	Semicolon   Word = "semicolon"
)

// The words of an edition for a screen.
const (
	Start         Word = "start"
	PreviousMove  Word = "previous move"
	NextMove      Word = "next move"
	WholeFigure   Word = "whole figure"
	YourMove      Word = "your move"
	TakeBack      Word = "take back"
	NotCovered    Word = "not covered"
	Contents      Word = "contents"
	Index         Word = "index"
	Bibliography  Word = "bibliography"
	ChapterNumber Word = "chapter number"
	PictureNumber Word = "picture number"
	TableNumber   Word = "table number"
)

// Annotations are the words for SGF's move and position annotations.
var Annotations = []Word{
	"tesuji", "very good tesuji", "bad move", "very bad move", "good for black", "very good for black",
	"good for white", "very good for white", "doubtful", "interesting", "even", "unclear",
}

// builtin has each language's code, and its names in babel and polyglossia.
var builtin = [...]struct {
	code  Code
	names string
}{
	{"en", "english american british USenglish UKenglish australian canadian newzealand"},
	{"es", "spanish castilian spanishmx mexican"},
	{"fr", "french francais frenchb acadian canadien"},
	{"de", "german ngerman germanb austrian naustrian swissgerman nswissgerman"},
	{"pt", "portuguese portuges brazil brazilian"},
	{"it", "italian"},
	{"eo", "esperanto"},
	{"ja", "japanese"},
	{"zh", "chinese"},
	{"ko", "korean"},
}

// The places that a result and a variation's caption fill in. Margin is Points with the language's unit.
const (
	Winner        = `\pgfgowinner`
	Points        = `\pgfgopoints`
	Margin        = `\pgfgomargin`
	VariationMove = `\pgfgovariationmove`
	Loss          = `\pgfgoloss`
)

// translations has each word in the languages of builtin, parted by bars. W, P, M and V
// between angle brackets stand for the places above.
//
//nolint:misspell // most of it is not English
var translations = []struct {
	word  Word
	texts string
}{
	{At, "at|en|en|auf|em|in|ĉe|=|=|="},
	{Pass, "pass|pasa|passe|passt|passa|passa|pasas|パス|停一手|패스"},
	{Elsewhere, "elsewhere|en otra parte|ailleurs|anderswo|em outro lugar|altrove|aliloke|手抜き|脱先|손뺌"},
	{And, "and|y|et|und|e|e|kaj|と|和|및"},
	{Correct, "correct|correcto|correct|richtig|correto|corretto|ĝusta|正解|正解|정해"},
	{Wrong, "wrong|incorrecto|faux|falsch|errado|sbagliato|malĝusta|失敗|失败|실패"},
	{VariationAt, "variation at <V>|variante en <V>|variante au coup <V>|Variante bei <V>|variante em <V>|variante alla mossa <V>|" +
		"varianto ĉe <V>|<V>手目の変化|第<V>手的变化|<V>수째의 변화"},
	{AILineAt, "AI line at <V>|línea de la IA en <V>|suite de l'IA au coup <V>|KI-Variante bei <V>|linha da IA em <V>|" +
		"linea dell'IA alla mossa <V>|AI-varianto ĉe <V>|<V>手目の推奨図|第<V>手的推荐图|<V>수째의 추천도"},
	{Diagram, "Diagram|Diagrama|Diagramme|Diagramm|Diagrama|Diagramma|Diagramo|図|图|그림"},
	{Variation, "Variation|Variante|Variante|Variante|Variante|Variante|Varianto|変化図|变化图|변화도"},
	{Problem, "Problem|Problema|Problème|Problem|Problema|Problema|Problemo|問題|问题|문제"},
	{Result, "Result|Resultado|Résultat|Ergebnis|Resultado|Risultato|Rezulto|結果|结果|결과"},
	{Black, "Black|Negro|Noir|Schwarz|Pretas|Nero|Nigro|黒|黑|흑"},
	{White, "White|Blanco|Blanc|Weiß|Brancas|Bianco|Blanko|白|白|백"},
	{BlackToPlay, "Black to play|Juega Negro|Noir joue|Schwarz am Zug|Pretas jogam|Muove il Nero|Nigro ludas|黒先|黑先|흑선"},
	{WhiteToPlay, "White to play|Juega Blanco|Blanc joue|Weiß am Zug|Brancas jogam|Muove il Bianco|Blanko ludas|白先|白先|백선"},
	{UnknownResult, "Unknown result|Resultado desconocido|Résultat inconnu|Ergebnis unbekannt|Resultado desconhecido|" +
		"Risultato sconosciuto|Rezulto nekonata|勝敗不明|胜负不详|승패 불명"},
	{Draw, "Draw (jigo)|Empate (jigo)|Égalité (jigo)|Unentschieden (Jigo)|Empate (jigo)|Patta (jigo)|Egaleco (ĵigo)|持碁|和棋|빅"},
	{Void, "No result|Sin resultado|Partie annulée|Kein Ergebnis|Sem resultado|Nessun risultato|Sen rezulto|無勝負|无胜负|무승부"},
	{Win, "<W> wins|Gana <W>|<W> gagne|<W> gewinnt|<W> vencem|<W> vince|<W> venkas|<W>勝ち|<W>胜|<W> 승"},
	{WinByPoints, "<W> wins by <P> points|Gana <W> por <P> puntos|<W> gagne de <P> points|<W> gewinnt mit <P> Punkten|" +
		"<W> vencem por <P> pontos|<W> vince di <P> punti|<W> venkas per <P> poentoj|<W><M>勝ち|<W>胜<M>|<W> <M>승"},
	{WinByResign, "<W> wins by resignation|Gana <W> por abandono|<W> gagne par abandon|<W> gewinnt durch Aufgabe|" +
		"<W> vencem por desistência|<W> vince per abbandono|<W> venkas pro rezigno|<W>中押し勝ち|<W>中盘胜|<W> 불계승"},
	{WinOnTime, "<W> wins on time|Gana <W> por tiempo|<W> gagne au temps|<W> gewinnt auf Zeit|<W> vencem por tempo|" +
		"<W> vince per tempo|<W> venkas pro tempo|<W>時間切れ勝ち|<W>超时胜|<W> 시간승"},
	{WinByForfeit, "<W> wins by forfeit|Gana <W> por descalificación|<W> gagne par forfait|<W> gewinnt kampflos|" +
		"<W> vencem por desclassificação|<W> vince a tavolino|<W> venkas pro malkvalifiko|<W>反則勝ち|判<W>胜|<W> 반칙승"},

	{"tesuji", "Tesuji|Tesuji|Tesuji|Tesuji|Tesuji|Tesuji|Tesuĵo|手筋|手筋|맥"},
	{"very good tesuji", "Very good tesuji|Tesuji excelente|Excellent tesuji|Sehr gutes Tesuji|Tesuji excelente|Ottimo tesuji|" +
		"Tre bona tesuĵo|妙手|妙手|묘수"},
	{"bad move", "Bad move|Mala jugada|Mauvais coup|Schlechter Zug|Jogada ruim|Mossa cattiva|Malbona movo|悪手|恶手|악수"},
	{"very bad move", "Very bad move|Jugada muy mala|Très mauvais coup|Sehr schlechter Zug|Jogada péssima|Mossa pessima|" +
		"Tre malbona movo|大悪手|大恶手|대악수"},
	{"good for black", "Good for Black|Bueno para Negro|Bon pour Noir|Gut für Schwarz|Bom para as Pretas|Buono per il Nero|" +
		"Bona por Nigro|黒良し|黑好|흑 유리"},
	{"very good for black", "Very good for Black|Muy bueno para Negro|Très bon pour Noir|Sehr gut für Schwarz|" +
		"Muito bom para as Pretas|Ottimo per il Nero|Tre bona por Nigro|黒優勢|黑大优|흑 우세"},
	{"good for white", "Good for White|Bueno para Blanco|Bon pour Blanc|Gut für Weiß|Bom para as Brancas|Buono per il Bianco|" +
		"Bona por Blanko|白良し|白好|백 유리"},
	{"very good for white", "Very good for White|Muy bueno para Blanco|Très bon pour Blanc|Sehr gut für Weiß|" +
		"Muito bom para as Brancas|Ottimo per il Bianco|Tre bona por Blanko|白優勢|白大优|백 우세"},
	{"doubtful", "Doubtful move|Jugada dudosa|Coup douteux|Fragwürdiger Zug|Jogada duvidosa|Mossa dubbia|Dubinda movo|疑問手|疑问手|의문수"},
	{"interesting", "Interesting move|Jugada interesante|Coup intéressant|Interessanter Zug|Jogada interessante|" +
		"Mossa interessante|Interesa movo|面白い手|有趣的一手|재미있는 수"},
	{"even", "Even position|Posición igualada|Position équilibrée|Ausgeglichene Stellung|Posição equilibrada|" +
		"Posizione pari|Egala pozicio|互角|两分|호각"},
	{"unclear", "Unclear position|Posición incierta|Position incertaine|Unklare Stellung|Posição incerta|" +
		"Posizione incerta|Neklara pozicio|形勢不明|形势不明|형세 불명"},

	{FigureNumber, "Figure~#1|Figura~#1|Figure~#1|Figur~#1|Figura~#1|Figura~#1|Figuro~#1|第#1譜|第#1谱|제#1보"},
	{DiagramNumber, "Dia.~#1|Diag.~#1|Dia.~#1|Dia.~#1|Diag.~#1|Dia.~#1|Dia.~#1|#1図|图#1|#1도"},
	{ProblemNumber, "Problem~#1|Problema~#1|Problème~#1|Problem~#1|Problema~#1|Problema~#1|Problemo~#1|第#1問|第#1题|문제~#1"},
	{FigureNumbers, "Figures~#1|Figuras~#1|Figures~#1|Figuren~#1|Figuras~#1|Figure~#1|Figuroj~#1|第#1譜|第#1谱|제#1보"},
	{DiagramNumbers, "Dias.~#1|Diags.~#1|Dia.~#1|Dia.~#1|Diags.~#1|Dia.~#1|Dia.~#1|#1図|图#1|#1도"},
	{ProblemNumbers, "Problems~#1|Problemas~#1|Problèmes~#1|Probleme~#1|Problemas~#1|Problemi~#1|Problemoj~#1|第#1問|第#1题|문제~#1"},
	{Range, "#1--#2|#1--#2|#1--#2|#1--#2|#1--#2|#1--#2|#1--#2|#1〜#2|#1至#2|#1--#2"},
	{Pair, "#1 and #2|#1 y #2|#1 et #2|#1 und #2|#1 e #2|#1 e #2|#1 kaj #2|#1と#2|#1和#2|#1 및 #2"},
	{MoveIn, "#1 in #2|#1 en #2|#1 dans #2|#1 in #2|#1 em #2|#1 in #2|#1 en #2|#2の#1|#2的#1|#2의 #1"},
	{Hint, "Hint|Pista|Indice|Hinweis|Dica|Suggerimento|Konsilo|ヒント|提示|힌트"},
	{Figures, "Figures|Figuras|Figures|Figuren|Figuras|Figure|Figuroj|棋譜|棋谱|기보"},
	{Diagrams, "Diagrams|Diagramas|Diagrammes|Diagramme|Diagramas|Diagrammi|Diagramoj|図|图|그림"},
	{Problems, "Problems|Problemas|Problèmes|Probleme|Problemas|Problemi|Problemoj|問題|问题|문제"},
	{Answers, "Answers|Soluciones|Solutions|Lösungen|Soluções|Soluzioni|Solvoj|解答|解答|해답"},
	{ListOf, "List of #1|Índice de #1|Liste des #1|Verzeichnis der #1|Lista de #1|Elenco: #1|Listo de #1|#1一覧|#1目录|#1 차례"},
	{MoveName, "#1~#2|#1~#2|#1~#2|#1~#2|#1~#2|#1~#2|#1~#2|#1#2|#1#2|#1#2"},
	{InsteadOf, "instead of #1|en lugar de #1|au lieu de #1|statt #1|em vez de #1|invece di #1|anstataŭ #1|#1の変化|#1的变化|#1의 변화"},
	{After, "after #1|tras #1|après #1|nach #1|após #1|dopo #1|post #1|#1の後|#1之后|#1 이후"},
	{Continued, "continued|continuación|suite|Fortsetzung|continuação|seguito|daŭrigo|続き|续|계속"},
	{See, "See #1.|Véase #1.|Voir #1.|Siehe #1.|Ver #1.|Vedi #1.|Vidu: #1.|#1参照。|见#1。|#1 참조."},
	{CorrectAnswer, "Correct answer|Solución|Solution|Richtige Lösung|Solução|Soluzione|Ĝusta solvo|正解図|正解图|정해도"},
	{Failure, "Failure|Fallo|Échec|Fehlschlag|Falha|Errore|Malsukceso|失敗図|失败图|실패도"},
	{Answer, "Answer|Respuesta|Réponse|Lösung|Resposta|Risposta|Respondo|解答|解答|해답"},
	{AnswerOn, "Answer on p.~#1|Solución en la p.~#1|Solution p.~#1|Lösung auf S.~#1|Solução na p.~#1|Soluzione a p.~#1|" +
		"Solvo sur p.~#1|解答は#1ページ|答案见第#1页|해답은 #1쪽"},
	{ProblemOn, "Problem on p.~#1|Problema en la p.~#1|Problème p.~#1|Problem auf S.~#1|Problema na p.~#1|Problema a p.~#1|" +
		"Problemo sur p.~#1|問題は#1ページ|题目见第#1页|문제는 #1쪽"},

	{Start, "Start|Inicio|Début|Anfang|Início|Inizio|Komenco|最初へ|开始|처음으로"},
	{PreviousMove, "Previous move|Jugada anterior|Coup précédent|Voriger Zug|Jogada anterior|Mossa precedente|Antaŭa movo|前の手|上一手|이전 수"},
	{NextMove, "Next move|Jugada siguiente|Coup suivant|Nächster Zug|Próxima jogada|Mossa successiva|Sekva movo|次の手|下一手|다음 수"},
	{WholeFigure, "Whole figure|Figura completa|Figure entière|Ganze Figur|Figura completa|Figura intera|Tuta figuro|全手順|全图|전체 수순"},
	{YourMove, "Your move|Te toca|Votre coup|Am Zug|Sua vez|Tocca a te|Via movo|あなたの番です|轮到你了|둘 차례입니다"},
	{TakeBack, "Take back|Deshacer|Reprendre|Zurücknehmen|Desfazer|Annulla|Malfari|待った|悔棋|무르기"},
	{NotCovered, "Not covered|Jugada no prevista|Coup non traité|Nicht behandelt|Jogada não prevista|Mossa non prevista|" +
		"Ne traktita|解答にない手です|答案未收录此手|해답에 없는 수"},
	{Contents, "Contents|Índice|Sommaire|Inhalt|Sumário|Indice|Enhavo|目次|目录|차례"},
	{Index, "Index|Índice alfabético|Index|Register|Índice remissivo|Indice analitico|Indekso|索引|索引|찾아보기"},
	{Bibliography, "Bibliography|Bibliografía|Bibliographie|Literatur|Bibliografia|Bibliografia|Bibliografio|参考文献|参考文献|참고 문헌"},
	{ChapterNumber, "Chapter~#1|Capítulo~#1|Chapitre~#1|Kapitel~#1|Capítulo~#1|Capitolo~#1|Ĉapitro~#1|第#1章|第#1章|제#1장"},
	{PictureNumber, "Figure~#1|Figura~#1|Figure~#1|Abbildung~#1|Figura~#1|Figura~#1|Figuro~#1|図#1|图#1|그림~#1"},
	{TableNumber, "Table~#1|Tabla~#1|Tableau~#1|Tabelle~#1|Tabela~#1|Tabella~#1|Tabelo~#1|表#1|表#1|표~#1"},

	{Komi, "Komi #1|Komi #1|Komi #1|Komi #1|Komi #1|Komi #1|Komio #1|コミ#1|贴#1|덤 #1"},
	{Handicap, "#1 stones handicap|Hándicap de #1 piedras|Handicap de #1 pierres|#1 Steine Vorgabe|Handicap de #1 pedras|" +
		"Handicap di #1 pietre|Handikapo de #1 ŝtonoj|#1子局|让#1子|#1점 접바둑"},
	{TimeAllowed, "Time: #1|Tiempo: #1|Temps: #1|Bedenkzeit: #1|Tempo: #1|Tempo: #1|Tempo: #1|持ち時間#1|每方#1|제한시간 #1"},
	{Hours, "#1~h|#1~h|#1~h|#1~Std.|#1~h|#1~h|#1~h|#1時間|#1小时|#1시간"},
	{Minutes, "#1~min|#1~min|#1~min|#1~Min.|#1~min|#1~min|#1~min|#1分|#1分钟|#1분"},
	{MoveCount, "#1~moves|#1~jugadas|#1~coups|#1~Züge|#1~jogadas|#1~mosse|#1~movoj|#1手完|共#1手|#1수 끝"},
	{Round, "Round~#1|Ronda~#1|Ronde~#1|Runde~#1|Rodada~#1|Turno~#1|Raŭndo~#1|第#1回戦|第#1轮|#1회전"},
	{GameNumber, "Game~#1|Partida~#1|Partie~#1|Partie~#1|Partida~#1|Partita~#1|Partio~#1|第#1局|第#1局|제#1국"},
	{Dan, "#1~dan|#1~dan|#1~dan|#1.~Dan|#1~dan|#1~dan|#1~dan|#1段|#1段|#1단"},
	{Kyu, "#1~kyu|#1~kyu|#1~kyu|#1.~Kyu|#1~kyu|#1~kyu|#1~kju|#1級|#1级|#1급"},
	{Months, "January February March April May June July August September October November December|" +
		"enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre|" +
		"janvier février mars avril mai juin juillet août septembre octobre novembre décembre|" +
		"Januar Februar März April Mai Juni Juli August September Oktober November Dezember|" +
		"janeiro fevereiro março abril maio junho julho agosto setembro outubro novembro dezembro|" +
		"gennaio febbraio marzo aprile maggio giugno luglio agosto settembre ottobre novembre dicembre|" +
		"januaro februaro marto aprilo majo junio julio aŭgusto septembro oktobro novembro decembro|" +
		"1月 2月 3月 4月 5月 6月 7月 8月 9月 10月 11月 12月|1月 2月 3月 4月 5月 6月 7月 8月 9月 10月 11月 12月|" +
		"1월 2월 3월 4월 5월 6월 7월 8월 9월 10월 11월 12월"},
	{Day, "#1|#1|#1|#1.|#1|#1|#1-a|#1日|#1日|#1일"},
	{FirstDay, "1|1|1er|1.|1|1|1-a|1日|1日|1일"},
	{DayAndMonth, "#1 #2|#1 de #2|#1 #2|#1 #2|#1 de #2|#1 #2|#1 de #2|#2#1|#2#1|#2 #1"},
	{Date, "#1 #2|#1 de #2|#1 #2|#1 #2|#1 de #2|#1 #2|#1 #2|#2#1|#2#1|#2 #1"},
	{Year, "#1|#1|#1|#1|#1|#1|#1|#1年|#1年|#1년"},
	{Comma, ", |, |, |, |, |, |, |、|、|, "},
	{Colon, ": |: |: |: |: |: |: |：|：|: "},
	{Semicolon, "; |; |; |; |; |; |; |、|；|; "},
}
