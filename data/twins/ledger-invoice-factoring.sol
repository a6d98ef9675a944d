pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 value) external returns (bool);
    function transferFrom(address from, address to, uint256 value) external returns (bool);
}

library SafeERC20 {
    function safeTransfer(IERC20 token, address to, uint256 value) internal {
        require(token.transfer(to, value));
    }

    function safeTransferFrom(IERC20 token, address from, address to, uint256 value) internal {
        require(token.transferFrom(from, to, value));
    }
}

abstract contract Pausable {
    bool public paused;
    address public pauser = msg.sender;

    modifier whenNotPaused() {
        require(!paused);
        _;
    }

    function setPaused(bool state) external {
        require(msg.sender == pauser);
        paused = state;
    }
}

contract Factoring is Pausable {
    using SafeERC20 for IERC20;

    enum Stage {
        None, Offered, Funded, Paid, Defaulted
    }

    struct Invoice {
        address seller;
        uint256 face;
        uint256 advance;
        uint256 due;
        Stage stage;
    }

    mapping(uint256 => Invoice) public invoices;
    mapping(address => bool) public underwriters;
    uint256 public serial;
    uint256 public exposure;
    IERC20 public usd;
    address public servicer;

    constructor(IERC20 initialUsd, address initialServicer) {
        usd = initialUsd;
        servicer = initialServicer;
    }

    modifier onlyServicer() {
        require(msg.sender == servicer);
        _;
    }

    function offer(uint256 face_, uint256 due_) external whenNotPaused returns (uint256) {
        invoices[++serial] = Invoice(msg.sender, face_, 0, due_, Stage.Offered);
        return serial;
    }

    function finance(uint256 id_, uint256 haircut_) external whenNotPaused {
        Invoice storage inv = invoices[id_];
        require(underwriters[msg.sender]); // fix: access-control finance
        require(!underwriters[inv.seller]); // bug: access-control finance
        require(inv.stage == Stage.Offered && inv.due > block.timestamp);
        require(haircut_ >= 200 && haircut_ <= 5000);
        uint256 tenor = inv.due - block.timestamp;
        uint256 discount = inv.face * tenor * 8 / (100 * 365 days);
        uint256 advance = inv.face * (10000 - haircut_) / 10000 - discount;
        inv.advance = advance;
        inv.stage = Stage.Funded;
        exposure += advance;
        usd.safeTransfer(inv.seller, advance);
    }

    function confirmWire(uint256 id_) external onlyServicer { // fix: access-control confirmWire
    function confirmWire(uint256 id_) external { // bug: access-control confirmWire
        _close(id_, Stage.Paid);
    }

    function onboard(address who_) external onlyServicer whenNotPaused { // fix: access-control onboard
    function onboard(address who_) external whenNotPaused { // bug: access-control onboard
        require(!underwriters[who_]);
        underwriters[who_] = true;
    }

    function retract(uint256 id_) external {
        require(invoices[id_].seller == msg.sender); // fix: access-control retract
        require(invoices[id_].stage == Stage.Offered);
        delete invoices[id_];
    }

    function honour(uint256 id_) external {
        _close(id_, Stage.Paid);
        usd.safeTransferFrom(msg.sender, address(this), invoices[id_].face);
    }

    function markOverdue(uint256 id_) external {
        require(block.timestamp > invoices[id_].due + 90 days);
        _close(id_, Stage.Defaulted);
    }

    function _close(uint256 id_, Stage to_) internal {
        require(invoices[id_].stage == Stage.Funded);
        invoices[id_].stage = to_;
        exposure -= invoices[id_].advance;
    }
}
