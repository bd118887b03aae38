package robotswasm

// Dialect is one family of crawlers' way of reading a file.
type Dialect uint8

// The dialects. Google's is the default for a crawler that documents none.
const (
	Google Dialect = iota
	RFC9309
	Bing
	Yandex
	dialectCount
)

// habits lists how a dialect differs from the plainest reading of the file.
// The parser and the matcher consult these fields and never a Dialect's name.
type habits struct {
	name string

	// lenientKeys accepts a key by its prefix, with a known typo, or with no colon.
	lenientKeys bool
	// lineCap is the number of bytes of a line that are read; 0 means all.
	lineCap int
	// oversizeOpens ignores a file over DecidingBytes instead of cutting it.
	oversizeOpens bool

	// fieldEndsRun and gapEndsRun say what else, beside a rule, ends a run of
	// User-agent lines: any other field, or a line that holds no field.
	fieldEndsRun, gapEndsRun bool
	// wholeValue compares all of a User-agent value, not its leading token.
	wholeValue bool

	// indexRetry lets an Allow of dir/index.htm* also allow dir/ itself.
	indexRetry bool
	// emptyDisallowAllows reads an empty Disallow as "Allow: /".
	emptyDisallowAllows bool
	// freeWildcards leaves * and a final $ out of a rule's length.
	freeWildcards bool
	// decodes compares escapes as RFC 9309 §2.2.2 and §2.2.3 ask.
	decodes bool
}

// Google's row follows its open-source parser. Bing's and Yandex's follow
// records of their own testers; what those leave open is read plainly.
var dialects = [dialectCount]habits{
	Google:  {name: "google", lenientKeys: true, lineCap: GoogleLineBytes, indexRetry: true},
	RFC9309: {name: "rfc9309", decodes: true},
	Bing:    {name: "bing", fieldEndsRun: true},
	Yandex: {
		name: "yandex", oversizeOpens: true, fieldEndsRun: true, gapEndsRun: true,
		wholeValue: true, emptyDisallowAllows: true, freeWildcards: true,
	},
}

// String returns the name that --dialect takes.
func (d Dialect) String() string { return dialects[d].name }

// DialectNamed is the inverse of Dialect.String.
func DialectNamed(name string) (Dialect, bool) {
	for d := range dialectCount {
		if equalFold(d.String(), name) {
			return d, true
		}
	}
	return Google, false
}
