fn main() -> std::process::ExitCode {
    turnstone::cli::main()
}
