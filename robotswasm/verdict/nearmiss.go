package verdict

import "darban/robotswasm/msg"

// NearMiss is a rule that almost matched the URL.
type NearMiss struct {
	Line int `json:"line"`
	// Reason is a stable name for why it did not.
	Reason  string      `json:"reason"`
	Message msg.Message `json:"-"`
}

// NearMisses returns the rules that almost matched.
func (v *Verdict) NearMisses() []NearMiss { return nil }
