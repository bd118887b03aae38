package robotswasm

import "strings"

// Defect names what a file is when it is not a robots.txt at all. Crawlers
// still reach a verdict on such bytes, but it is not one to be reassured by.
type Defect string

// The defects. The empty Defect is a usable file.
const (
	HTML    Defect = "html"
	JSON    Defect = "json"
	UTF16   Defect = "utf-16"
	Address Defect = "address"
)

// sniffBytes is how far into a file its kind must show.
const sniffBytes = 1024

// Defect reports why the file is not a usable robots.txt, if it is not.
func (f *File) Defect() Defect {
	if isUTF16(f.src[:min(len(f.src), sniffBytes)]) {
		return UTF16
	}
	text := TrimURL(f.src)
	if text == "" {
		return ""
	}
	if opensPage(text) {
		return HTML
	}
	// A stray tag or bracket above real groups leaves those groups working.
	if len(f.As(Google).Groups) > 0 {
		return ""
	}
	switch last := text[len(text)-1]; {
	case text[0] == '<' && strings.Contains(text, ">"), f.hasPageLine():
		return HTML
	case text[0] == '{', text[0] == '[' && last == ']':
		return JSON
	case isAddress(text):
		return Address
	}
	return ""
}

// isUTF16 looks for the byte order mark or, without one, for the NUL that
// stands beside each ASCII letter.
func isUTF16(head string) bool {
	if strings.HasPrefix(head, "\xFF\xFE") || strings.HasPrefix(head, "\xFE\xFF") {
		return true
	}
	var nuls [2]int
	for i := range len(head) {
		if head[i] == 0 {
			nuls[i%2]++
		}
	}
	many, few := max(nuls[0], nuls[1]), min(nuls[0], nuls[1])
	return many >= 4 && many > len(head)/8 && few <= many/8
}

func opensPage(text string) bool {
	for _, tag := range [...]string{"<!doctype", "<html", "<head", "<body"} {
		if hasPrefixFold(text, tag) {
			return true
		}
	}
	return false
}

// hasPageLine finds a page that starts below a server's warning or a header.
func (f *File) hasPageLine() bool {
	head := f.src[:min(len(f.src), sniffBytes)]
	for _, line := range Lines(head, Google) {
		if opensPage(TrimURL(line.In(head))) {
			return true
		}
	}
	return false
}

// isAddress reports whether text is nothing but one address, or a list of them.
func isAddress(text string) bool {
	for word := range strings.FieldsSeq(text) {
		u, err := ReadURL(word)
		if err != nil || u.Scheme == "" && !strings.Contains(u.Host, ".") && !strings.HasSuffix(u.Path, RobotsPath) {
			return false
		}
	}
	return true
}
