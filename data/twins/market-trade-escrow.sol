pragma solidity ^0.8.20;

contract TradeEscrow {
    enum Phase { Void, Funded, Disputed, Done }
    struct Deal { address buyer; address seller; address arbiter; uint256 amount; uint256 deadline; Phase phase; }
    mapping(bytes32 => Deal) public deals;
    mapping(address => uint256) public balance;
    uint256 private counter;
    error WrongParty();
    error WrongPhase();

    modifier at(bytes32 key, Phase phase) {
        if (deals[key].phase != phase) revert WrongPhase();
        _;
    }
    function fund(address seller, address arbiter, uint32 term) external payable returns (bytes32 key) {
        key = keccak256(abi.encode(msg.sender, block.timestamp, counter++));
        deals[key] = Deal(msg.sender, seller, arbiter, msg.value, block.timestamp + term, Phase.Funded);
    }
    function confirm(bytes32 key) external at(key, Phase.Funded) {
        Deal storage d = deals[key];
        if (msg.sender != d.buyer) revert WrongParty(); // fix: access-control confirm
        if (msg.sender != d.buyer && msg.sender != d.seller) revert WrongParty(); // bug: access-control confirm
        d.phase = Phase.Done;
        balance[d.seller] += d.amount;
    }
    function dispute(bytes32 key) external at(key, Phase.Funded) {
        Deal storage d = deals[key];
        if (msg.sender != d.buyer && msg.sender != d.seller) revert WrongParty();
        d.phase = Phase.Disputed;
    }
    function replaceArbiter(bytes32 key, address successor) external {
        Deal storage d = deals[key];
        if (d.phase == Phase.Done) revert WrongPhase();
        if (msg.sender != d.arbiter) revert WrongParty(); // fix: access-control replaceArbiter
        if (successor == d.buyer || successor == d.seller) revert WrongParty();
        d.arbiter = successor;
    }
    function rule(bytes32 key, uint256 toBuyer) external at(key, Phase.Disputed) {
        Deal storage d = deals[key];
        if (msg.sender != d.arbiter) revert WrongParty();
        uint256 toSeller = d.amount - toBuyer;
        d.phase = Phase.Done;
        balance[d.buyer] += toBuyer; // fix: denial-of-service rule
        balance[d.seller] += toSeller; // fix: denial-of-service rule
        payable(d.buyer).transfer(toBuyer); // bug: denial-of-service rule
        payable(d.seller).transfer(toSeller); // bug: denial-of-service rule
    }
    function lapse(bytes32 key) external at(key, Phase.Funded) {
        Deal storage d = deals[key];
        if (block.timestamp <= d.deadline) revert WrongPhase();
        d.phase = Phase.Done; // fix: reentrancy lapse
        (bool ok, ) = d.buyer.call{value: d.amount}("");
        require(ok);
        d.phase = Phase.Done; // bug: reentrancy lapse
    }
    function withdrawTo(address account, address to) external {
        if (account != msg.sender && to != account) revert WrongParty(); // fix: access-control withdrawTo
        uint256 amount = balance[account];
        balance[account] = 0;
        (bool ok, ) = to.call{value: amount}("");
        require(ok);
    }
}
