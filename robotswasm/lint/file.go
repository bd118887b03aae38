package lint

import (
	"encoding/binary"
	"strings"
	"unicode/utf16"

	"darban/robotswasm"
	"darban/robotswasm/msg"
)

// checkKind reports a file that is no robots.txt at all, whose lines are not
// worth a finding each. It returns whether they are.
func (l *linter) checkKind() bool {
	whole := spot{check: notRobots, line: 1, span: span(0, min(1, len(l.src)))}
	switch defect := l.file.Defect(); {
	case defect == robotswasm.UTF16:
		whole.check = utf16File
		if text, ok := decodeUTF16(l.src); ok {
			whole.edit = &Edit{span(0, len(l.src)), text}
		}
		l.report(whole, "")
	case l.isDocument():
		l.report(whole, "binary")
	case defect != "":
		l.report(whole, string(defect))
	default:
		return true
	}
	return false
}

// isDocument recognises a word processor's file, an archive or other binary data.
func (l *linter) isDocument() bool {
	if hasAnyPrefix(l.src, `{\rtf`, "%PDF-", "PK\x03\x04", "\x1F\x8B", "\xD0\xCF\x11\xE0", "\x89PNG", "\xFF\xD8\xFF") {
		return true
	}
	head, controls := l.src[:min(len(l.src), 4096)], 0
	for i := range len(head) {
		if c := head[i]; c < ' ' && (c < '\t' || c > '\r') {
			controls++
		}
	}
	return controls >= max(8, len(head)/32) && len(l.file.As(robotswasm.Google).Groups) == 0
}

// decodeUTF16 fails on an odd length, a lone surrogate or a NUL, which is what
// UTF-32 gives. Without a byte order mark, the NULs of ASCII tell the order.
func decodeUTF16(src string) (string, bool) {
	var order binary.ByteOrder = binary.LittleEndian
	if strings.HasPrefix(src, "\xFE\xFF") || !strings.HasPrefix(src, "\xFF\xFE") && strings.IndexByte(src, 0)%2 == 0 {
		order = binary.BigEndian
	}
	data, units := []byte(src), make([]uint16, len(src)/2)
	for i := range units {
		units[i] = order.Uint16(data[2*i:])
	}
	text := strings.TrimPrefix(string(utf16.Decode(units)), robotswasm.BOM)
	// Stray NULs can pass for UTF-16, so with no mark the result must show that it was.
	certain := hasAnyPrefix(src, "\xFE\xFF", "\xFF\xFE") || len(robotswasm.Parse(text).As(robotswasm.Google).Groups) > 0
	return text, certain && len(src)%2 == 0 && !strings.ContainsAny(text, "\x00\uFFFD") && !hasPlainRun(src)
}

// hasPlainRun finds one-byte text among UTF-16, as appending to a file with
// PowerShell leaves. Converting would turn that part into Chinese characters.
func hasPlainRun(src string) bool {
	const shortest = len("Allow:")
	run := 0
	for i := range len(src) {
		if run++; src[i] < ' ' || src[i] > '~' {
			run = 0
		} else if run == shortest {
			return true
		}
	}
	return false
}

// checkSize reports the cut at 500 KiB, and each field that it takes away.
func (l *linter) checkSize() {
	if !l.file.Oversize() {
		return
	}
	cut, lost := spot{check: tooLarge, span: span(robotswasm.DecidingBytes, robotswasm.DecidingBytes+1)}, 0
	for n, line := range robotswasm.Lines(l.src, robotswasm.Google) {
		if line.Start <= robotswasm.DecidingBytes {
			cut.line = n
		}
		if line.Value.End <= robotswasm.DecidingBytes || line.Kind < robotswasm.Sitemap {
			continue
		}
		if line.Kind.IsRule() {
			lost++
		}
		field := robotswasm.Span{Start: line.Key.Start, End: line.Value.End}
		if found := l.count(spot{check: lostRule, line: n, span: field}); found != nil {
			found.Detail = detail(lostRule, "", code("found", field.In(l.src)))
		}
	}
	l.report(cut, "", msg.Count("count", lost))
}
