package policy_test

import (
	"strings"
	"testing"

	"darban/i18n"
	"darban/robotswasm/catalog"
	"darban/robotswasm/policy"
	"darban/web/messages"
)

func TestBadRequests(t *testing.T) {
	for _, c := range []struct{ block, allow, want string }{
		{"GPTBot", "gptbot", "both blocked and allowed"},
		{"seo", "SEO", "both blocked and allowed"},
		{"GTPBot", "", "Did you mean GPTBot?"},
		{"", "ai_training", "Did you mean ai-training?"},
		{"everything", "", "search, ai-training, ai-search"},
	} {
		_, err := policy.NewRequest(strings.Fields(c.block), strings.Fields(c.allow))
		if err == nil || !strings.Contains(messages.Printer(i18n.English).Text(i18n.MessageOf(err)), c.want) {
			t.Errorf("block %q, allow %q: got %v, want %q", c.block, c.allow, err, c.want)
		}
	}
}

func TestANameIsAnExceptionToItsPurpose(t *testing.T) {
	ticked, typed := policy.Request{}, mustRequest(t, "ai-training", "GPTBot")
	ticked.Toggle("ai-training", policy.Block)
	ticked.Toggle("GPTBot", policy.Allow)
	for _, r := range []policy.Request{ticked, typed} {
		if r.Holds("ai-training", policy.Block) || !r.Holds("GPTBot", policy.Allow) || r[catalog.Lookup("ClaudeBot")] != policy.Block {
			t.Errorf("got %v", r)
		}
	}
	ticked.Toggle("ai-training", policy.Block)
	if ticked.Toggle("ai-training", policy.Block); len(ticked) > 0 {
		t.Errorf("unticking leaves %v", ticked)
	}
}
