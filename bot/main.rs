fn main() -> std::process::ExitCode {
    turnstone::cli::main(turnstone::games::BUILT_IN)
}
