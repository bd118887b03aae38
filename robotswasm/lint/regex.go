package lint

import (
	"strings"
	"unicode/utf8"

	"darban/robotswasm/ascii"
)

// regexSign returns the first part of value that only a regular expression would hold.
func regexSign(value string) string {
	if hasAnyPrefix(value, "^", "/^") {
		return "^"
	}
	for i := range len(value) - 1 {
		rest := value[i:]
		switch {
		case rest[0] == '\\':
			_, size := utf8.DecodeRuneInString(rest[1:])
			return rest[:1+size]
		case hasAnyPrefix(rest, ".+", "(?", "[^", "|/", "|*.") && (rest[0] != '.' || !ascii.IsLetter(firstRune(rest[2:]))):
			return rest[:2]
		case rest[0] == '|' && isWordPart(firstRune(rest[1:])) && isWordPart(lastRune(value[:i])) && !strings.ContainsAny(value, "?=:"):
			return "|"
		case strings.HasPrefix(rest, ".*") && i > 0 && strings.IndexByte("/=?-_(", value[i-1]) >= 0 && value != "/.*":
			return ".*"
		case rest[0] == '[' || rest[0] == '(' || rest[0] == '{':
			if set := alternatives(rest); set != "" {
				return set
			}
		}
	}
	if strings.HasSuffix(value, `\`) && isWordPart(lastRune(value[:len(value)-1])) {
		return `\`
	}
	return ""
}

// alternatives returns the "[0-9]", "(a|b)" or "{a,b}" that s starts with, or "".
func alternatives(s string) string {
	const longest = 100
	end := strings.IndexAny(s[:min(len(s), longest)], "])}")
	if end < 0 {
		return ""
	}
	inner := s[1:end]
	ranged := len(inner) >= 3 && inner[1] == '-' || len(inner) == 2 && inner[0] != inner[1] && strings.EqualFold(inner[:1], inner[1:])
	if s[0] == '[' && ranged || s[0] == '(' && strings.Contains(inner, "|") || s[0] == '{' && strings.Contains(inner, ",") {
		return s[:end+1]
	}
	return ""
}

func (l *linter) regularExpression(d *draft) *fault {
	value := d.value()
	sign := regexSign(value)
	if sign == "" {
		return nil
	}
	f := d.inValue(regexHabit, "", sign)
	if value[0] == '\\' && !strings.Contains(value, "/") && isWordPart(firstRune(value[1:])) {
		f.variant = "backslash"
		return l.fixValue(f, d, strings.ReplaceAll(value, `\`, "/"))
	}
	if sign == `\` {
		f.variant = "backslash"
		return l.fixValue(f, d, strings.TrimSuffix(value, sign)+"/")
	}
	plain := strings.TrimPrefix(value, "^")
	for _, pair := range [...][2]string{{".*", "*"}, {`\.`, "."}, {`\?`, "?"}, {`\/`, "/"}, {`\-`, "-"}} {
		plain = strings.ReplaceAll(plain, pair[0], pair[1])
	}
	// "/.*" alone may be meant for the names that start with a dot.
	if unsure := sign == ".*" && !strings.Contains(value, `\`); unsure || strings.Contains(value, `\.*`) ||
		regexSign(plain) != "" || strings.ContainsAny(plain, "+[(|") || !hasAnyPrefix(plain, "/", "*") {
		return f
	}
	f.variant = "plain"
	return l.fixValue(f, d, plain)
}
