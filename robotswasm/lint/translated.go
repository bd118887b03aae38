package lint

import (
	"strings"

	"darban/robotswasm"
)

// translations holds what translators and people write for each directive, as
// foldWords leaves it. A word that could mean two directives is in neither.
var translations = [...]struct{ directive, words string }{
	{"User-agent", "عاملکاربر عاملکاربری نمایندهکاربر کاربرعامل کاربرنماینده یوزرایجنت یوزراجنت کارگزارکاربر " +
		"وکیلالمستخدم وکیلمستخدم عاملالمستخدم عمیلالمستخدم المستخدمالوکیل وکیلالاستخدام"},
	{"Disallow", "غیرمجاز ممنوع منع مسدود مسدودکردن عدماجازه اجازهندادن اجازهندهید اجازهنده مجازنیست عدمدسترسی ردکردن ممنوعکردن " +
		"غیرمجازکردن دیسالو عدمالسماح عدمسماح لاتسمح لایسمح غیرمسموح غیرمسموحبه حظر محظور رفض امنع المنع الحظر"},
	{"Allow", "مجاز اجازه اجازهدادن اجازهدهید اجازهبده مجازاست مجازکردن السماح سماح اسمح یسمح تسمح مسموح مسموحبه"},
	{"Sitemap", "نقشهسایت نقشهیسایت سایتمپ خریطهالموقع خریطهموقع ملفsitemap خرایطالموقع"},
	{"Crawl-delay", "تاخیرخزش تاخیرخزیدن تاخیردرخزیدن تاخیردرخزش تاخیرالزحف تاخرالزحف"},
}

// foldWords drops what separates words, and spells Persian and Arabic alike.
func foldWords(text string) string {
	return strings.Map(func(r rune) rune {
		switch r {
		case 'ي', 'ى', 'ئ':
			return 'ی'
		case 'ك':
			return 'ک'
		case 'أ', 'إ', 'آ':
			return 'ا'
		case 'ة', 'ۀ':
			return 'ه'
		}
		if isOrnament(r) {
			return -1
		}
		return r
	}, squash(text))
}

func translated(d *draft) *fault {
	end := strings.IndexAny(d.text, ":/*")
	if end < 0 || !strings.ContainsFunc(d.text[:end], isArabic) {
		return nil
	}
	key := strings.TrimFunc(d.text[:end], isBlank)
	value := strings.TrimLeft(d.text[end:], ": \t")
	f := &fault{check: translatedKey, found: key, at: strings.Index(d.text, key)}
	words := foldWords(key)
	for _, t := range translations {
		if oneOf(words, t.words) {
			return f.suggest(t.directive).fix(d.text[:f.at] + t.directive + ": " + value)
		}
	}
	if d.Kind == robotswasm.Other && hasAnyPrefix(value, "/", "*") && !strings.HasPrefix(value, "//") {
		f.variant = "unknown"
		return f
	}
	return nil
}
