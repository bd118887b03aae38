package lint

import (
	"strings"

	"darban/robotswasm"
	"darban/robotswasm/ascii"
)

func (l *linter) checkSecrets() {
	seen := map[string]bool{}
	for i := range l.google.Lines {
		if line := &l.google.Lines[i]; line.Kind == robotswasm.Disallow {
			if value := line.Value.In(l.src); namesSecret(value) && !seen[value] {
				seen[value] = true
				l.report(l.onLine(advertisesSecret, i+1), "", code("path", value))
			}
		}
	}
}

// namesSecret reports whether a path gives away the place of something that
// should not be public. A wildcard in the name gives away no place.
func namesSecret(value string) bool {
	path, _, _ := strings.Cut(value, "?")
	path = strings.TrimRight(path, "/*$")
	name := path[strings.LastIndexByte(path, '/')+1:]
	if strings.Contains(name, "%") {
		name = unescape(name)
	}
	if name == "" || strings.Contains(name, "*") {
		return false
	}
	name = ascii.ToLower(name)
	if dot := strings.LastIndexByte(name, '.'); dot >= 0 {
		switch name[dot+1:] {
		case "sql", "bak", "env", "sqlite", "htpasswd", "git", "kdbx":
			return true
		case "gz", "zip", "tar", "rar", "7z", "pem", "key":
			return isSecretName(name[:dot], true)
		}
		name = name[:dot]
	}
	return isSecretName(name, false)
}

// isSecretName looks for a telling word with only plain ones beside it, since
// "online-backup" and "secret-santa" are products. In a packed file's name a
// plain word tells too.
func isSecretName(name string, packed bool) (telling bool) {
	for word := range strings.FieldsFuncSeq(name, func(r rune) bool { return r == '-' || r == '_' || r == '.' || r == zwnj || ascii.IsDigit(r) }) {
		switch word {
		case "backup", "backups", "passwords", "credentials", "confidential", "passwd", "secret", "secrets",
			"محرمانه", "بکاپ", "سري", "سرية":
			telling = true
		case "db", "database", "dump", "sql", "mysql", "site", "www", "private", "privkey", "server":
			telling = telling || packed
		case "admin", "panel", "login", "old", "new", "full", "data", "files", "docs", "my", "top", "super", "tar", "key", "keys",
			"api", "user", "users", "customer", "customers", "folder", "page", "area", "report", "reports", "اسناد", "ملفات":
		default:
			return false
		}
	}
	return telling
}
