pragma solidity ^0.8.20;

interface ISafe {
    function isOwner(address who) external view returns (bool);
    function execTransactionFromModule(address to, uint256 value, bytes calldata data, uint8 operation) external returns (bool);
}

contract PettyCashModule {
    struct Budget { uint256 limit; uint256 spent; uint256 resetAt; uint256 nonce; }
    struct Standing { ISafe safe; address token; address payee; uint256 amount; uint256 due; }
    mapping(ISafe => mapping(address => mapping(address => Budget))) public budgets;
    mapping(ISafe => bool) public frozen;
    Standing[] public standing;

    function setBudget(address delegate, address token, uint256 limit) external {
        budgets[ISafe(msg.sender)][delegate][token].limit = limit;
    }

    function copyBudget(ISafe source, ISafe target, address delegate, address token) external {
        require(msg.sender == address(target)); // fix: access-control copyBudget
        require(source.isOwner(msg.sender)); // bug: access-control copyBudget
        uint256 limit = budgets[source][delegate][token].limit;
        require(limit != 0);
        budgets[target][delegate][token].limit = limit;
    }

    function spend(ISafe safe, address token, address to, uint256 amount) external {
        _use(safe, msg.sender, token, amount);
        _send(safe, token, to, amount);
    }

    function spendWithSig(ISafe safe, address delegate, address token, address to, uint256 amount, bytes calldata sig) external {
        bytes32 h = keccak256(abi.encode(block.chainid, address(this), safe, token, to, amount, budgets[safe][delegate][token].nonce++));
        address signer = _recover(h, sig);
        require(signer != address(0));
        require(signer == delegate); // fix: access-control spendWithSig
        _use(safe, delegate, token, amount);
        _send(safe, token, to, amount);
    }

    function schedule(Standing calldata order) external returns (uint256) {
        require(address(order.safe) == msg.sender); // fix: access-control schedule
        require(address(order.safe).code.length != 0); // bug: access-control schedule
        require(order.amount > 0 && order.due >= block.timestamp);
        standing.push(order);
        return standing.length - 1;
    }

    function runStanding(uint256 id) external {
        Standing storage o = standing[id];
        require(o.amount != 0 && block.timestamp >= o.due);
        o.due += 30 days;
        _send(o.safe, o.token, o.payee, o.amount);
    }

    function changePayee(ISafe safe, uint256 id, address payee) external {
        Standing storage o = standing[id];
        require(safe.isOwner(msg.sender));
        require(o.safe == safe); // fix: access-control changePayee
        require(payee != address(0));
        o.payee = payee;
    }

    function freeze(ISafe safe, bool on) external {
        require(safe.isOwner(msg.sender));
        frozen[safe] = on;
    }

    function _use(ISafe safe, address delegate, address token, uint256 amount) private {
        Budget storage b = budgets[safe][delegate][token];
        if (block.timestamp >= b.resetAt) {
            b.spent = 0;
            b.resetAt = block.timestamp + 7 days;
        }
        b.spent += amount;
        require(amount > 0 && b.spent <= b.limit);
    }

    function _send(ISafe safe, address token, address to, uint256 amount) private {
        require(!frozen[safe]);
        require(safe.execTransactionFromModule(token, 0, abi.encodeWithSignature("transfer(address,uint256)", to, amount), 0));
    }

    function _recover(bytes32 h, bytes calldata sig) private pure returns (address) {
        (uint8 v, bytes32 r, bytes32 s) = abi.decode(sig, (uint8, bytes32, bytes32));
        return ecrecover(h, v, r, s);
    }
}
