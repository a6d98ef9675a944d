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

abstract contract ReentrancyGuard {
    uint256 private _status = 1;

    modifier nonReentrant() {
        require(_status == 1);
        _status = 2;
        _;
        _status = 1;
    }
}

contract Pensions is ReentrancyGuard {
    using SafeERC20 for IERC20;

    struct Plan {
        address employer;
        address heir;
        uint256 own;
        uint256 matched;
        uint256 vestsAt;
        uint256 lastSeen;
    }

    mapping(address => Plan) public plans;
    IERC20 public immutable coin;
    address public immutable trustee;

    constructor(IERC20 coin_, address trustee_) {
        coin = coin_;
        trustee = trustee_;
    }

    function enrol(address employer, address heir) external {
        require(plans[msg.sender].vestsAt == 0);
        plans[msg.sender] = Plan(employer, heir, 0, 0, block.timestamp + 1095 days, block.timestamp);
    }

    function contribute(address member, uint256 amt) external nonReentrant {
        require(plans[member].vestsAt != 0);
        coin.safeTransferFrom(msg.sender, address(this), amt);
        plans[member].matched += amt;
    }

    function terminate(address member) external nonReentrant {
        Plan storage p = plans[member];
        require(msg.sender == p.employer); // fix: access-control terminate
        require(block.timestamp < p.vestsAt);
        uint256 forfeited = p.matched;
        p.matched = 0;
        coin.safeTransfer(p.employer, forfeited);
    }

    function nominate(address member, address heir) external {
        require(member == msg.sender); // fix: access-control nominate
        plans[member].heir = heir;
        plans[member].lastSeen = block.timestamp;
    }

    function rollOver(address member, address provider) external nonReentrant returns (uint256 moved) {
        Plan storage p = plans[member];
        require(msg.sender == member || msg.sender == trustee); // fix: access-control rollOver
        require(member != trustee); // bug: access-control rollOver
        require(provider.code.length > 0);
        moved = p.own;
        p.own = 0;
        if (block.timestamp >= p.vestsAt) {
            moved += p.matched;
            p.matched = 0;
        }
        uint256 levy = moved / 400;
        moved -= levy;
        coin.safeTransfer(trustee, levy);
        coin.safeTransfer(provider, moved);
    }

    function accelerate(address member) external {
        require(msg.sender == plans[member].employer); // fix: access-control accelerate
        require(msg.sender == member); // bug: access-control accelerate
        plans[member].vestsAt = block.timestamp;
    }

    function save(uint256 amt) external nonReentrant {
        require(plans[msg.sender].vestsAt != 0);
        coin.safeTransferFrom(msg.sender, address(this), amt);
        plans[msg.sender].own += amt;
        plans[msg.sender].lastSeen = block.timestamp;
    }

    function bequeath(address member) external nonReentrant {
        Plan memory p = plans[member];
        require(p.heir != address(0) && block.timestamp > p.lastSeen + 3650 days);
        delete plans[member];
        coin.safeTransfer(p.heir, p.own + p.matched);
    }
}
