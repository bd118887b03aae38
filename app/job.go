//go:build js

package app

import (
	"reflect"
	"syscall/js"
	"time"

	ui "github.com/maxence-charriere/go-app/v10/pkg/app"

	"darban/app/page"
	"darban/app/worker"
	"darban/robotswasm"
	"darban/robotswasm/job"
)

// jobPause is how long typing must rest before a job starts again.
const jobPause = 250 * time.Millisecond

// jobOrder is all that a job's result depends on.
type jobOrder struct {
	job.Request
	robots, original *robotswasm.File
	// old, when it holds anything, takes the place of original.
	inputs, old jobInputs
}

func (o jobOrder) equal(p jobOrder) bool {
	return o.robots == p.robots && o.original == p.original && o.inputs.equal(p.inputs) && o.old.equal(p.old) &&
		reflect.DeepEqual(o.Request, p.Request)
}

type jobState string

// The states, as the data-state of the result shows them.
const (
	jobIdle      jobState = "idle"
	jobRunning   jobState = "running"
	jobDone      jobState = "done"
	jobCancelled jobState = "cancelled"
	jobFailed    jobState = "failed"
)

// jobRunner keeps a tab's result in step with its order, with no button to press.
type jobRunner struct {
	kind   job.Kind
	ctx    ui.Context
	client worker.Client
	order  jobOrder
	state  jobState
	// serial tells the replies to the current order from those to earlier ones.
	serial int

	// report is nil while there is no result. An old one stays until the next is done.
	report *job.Report
	// page answers shown, and is being replaced while query differs from that.
	page           job.Page
	query, shown   job.Query
	asking, saving bool
}

// id returns the id of one of the tab's elements.
func (r *jobRunner) id(part string) string { return string(r.kind) + "-" + part }

func (r *jobRunner) mount(ctx ui.Context) {
	r.ctx, r.state = ctx, jobIdle
	r.client.Progress = func(done float64) { ui.Window().GetElementByID(r.id("progress")).Set("value", done) }
	r.client.Failed = func() { ctx.Dispatch(func(ui.Context) { r.drop(jobFailed) }) }
	// It starts while the visitor looks for a file.
	r.client.Start()
}

// follow takes the tab's order at each render, and starts a job when it is a new one.
func (r *jobRunner) follow(order jobOrder) {
	if r.client.Progress == nil || order.equal(r.order) {
		return
	}
	pause := jobPause
	if order.inputs.picks != r.order.inputs.picks || r.order.robots == nil {
		pause = 0
	}
	if r.order = order; order.Kind != job.Diff && order.inputs.empty() {
		if r.state != jobIdle {
			r.drop(jobIdle)
		}
		return
	}
	r.startAfter(pause)
}

func (r *jobRunner) startAfter(pause time.Duration) {
	r.serial++
	r.state, r.asking, r.saving = jobRunning, false, false
	start := r.later(func() {
		o := r.order
		old := blobOf(page.ToBytes(""))
		if given := o.old.list(); len(given) > 0 {
			old = given[0].Blob
		} else if o.original != nil {
			old = blobOf(page.ToBytes(o.original.Source()))
		}
		r.client.Progress(0)
		serial := r.serial
		r.client.Run(o.Request, blobOf(page.ToBytes(o.robots.Source())), old, o.inputs.list(), func(report job.Report) {
			if serial == r.serial {
				r.fetchFirstPage(report)
			}
		})
	})
	time.AfterFunc(pause, start)
}

// later returns a function that does step and renders, unless the order has changed by then.
func (r *jobRunner) later(step func()) func() {
	serial := r.serial
	return func() {
		r.ctx.Dispatch(func(ui.Context) {
			if serial == r.serial {
				step()
			}
		})
	}
}

// fetchFirstPage keeps the filters that mean the same for any result.
func (r *jobRunner) fetchFirstPage(report job.Report) {
	r.query = job.Query{Filter: job.Filter{Text: r.query.Text, Verdict: r.query.Verdict}}
	if report.Rows == 0 {
		r.query = job.Query{}
	}
	r.fetchPage(func() { r.report, r.state = &report, jobDone })
}

// ask shows another page. Typing in the filter sends one query at a time.
func (r *jobRunner) ask(q job.Query) {
	if r.query = q; !r.asking && r.state == jobDone && q != r.shown {
		r.fetchPage(func() {})
	}
}

func (r *jobRunner) fetchPage(then func()) {
	var answer job.Page
	asked := r.query
	show := r.later(func() {
		r.page, r.shown, r.asking = answer, asked, false
		then()
		r.ask(r.query)
	})
	r.asking = true
	r.client.Page(asked, func(p job.Page) {
		answer = p
		show()
	})
}

// drop ends the job and forgets its result.
func (r *jobRunner) drop(state jobState) {
	r.serial++
	r.client.Stop()
	r.state, r.report, r.query = state, nil, job.Query{}
}

func (r *jobRunner) onCancel(ui.Context, ui.Event) { r.drop(jobCancelled) }
func (r *jobRunner) onRetry(ui.Context, ui.Event)  { r.startAfter(0) }

func (r *jobRunner) onDownload(ui.Context, ui.Event) {
	r.saving = true
	saved := r.later(func() { r.saving = false })
	r.client.CSV(r.query.Filter, func(blob js.Value) {
		page.Bridge("files").Call("download", "darban-"+string(r.kind)+".csv", blob, "text/csv")
		saved()
	})
}

func blobOf(part any) js.Value { return js.Global().Get("Blob").New([]any{part}) }
