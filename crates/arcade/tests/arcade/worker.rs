use std::sync::mpsc::channel;

use arcade::worker::{Worker, WorkerPlugin};
use bevy::prelude::*;

use crate::app;

#[derive(Resource, Default)]
struct Results(Vec<u32>);

fn keep(result: u32, world: &mut World) {
    world.resource_mut::<Results>().0.push(result);
}

fn with_worker() -> (App, Worker) {
    let mut app = app();
    app.add_plugins(WorkerPlugin).init_resource::<Results>();
    let worker = app.world().resource::<Worker>().clone();
    (app, worker)
}

fn results_at_exit(app: &mut App) -> Vec<u32> {
    app.world_mut().write_message(AppExit::Success);
    app.update();
    app.world().resource::<Results>().0.clone()
}

#[test]
fn a_job_that_panics_stops_no_later_job() {
    let (mut app, worker) = with_worker();
    worker.run(|| 1, keep);
    worker.run(|| panic!("on purpose"), keep);
    worker.run(|| 3, keep);
    assert_eq!(results_at_exit(&mut app), [1, 3]);
}

#[test]
fn a_job_that_runs_apart_holds_up_neither_a_save_nor_the_exit() {
    let (mut app, worker) = with_worker();
    let (release, blocked) = channel();
    worker.run_apart(move || blocked.recv().unwrap(), keep);
    worker.run(|| 1, keep);
    assert_eq!(results_at_exit(&mut app), [1]);
    release.send(2).unwrap();
    while results_at_exit(&mut app).len() < 2 {}
    assert_eq!(results_at_exit(&mut app), [1, 2]);
}
