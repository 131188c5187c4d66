// A tap makes thousands of small allocations, which this serves in far less time than glibc.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    turnstone::cli::main(turnstone::games::BUILT_IN)
}
