pragma solidity ^0.8.20;

interface IERC20 {
    function transferFrom(address from, address to, uint256 value) external returns (bool);
    function balanceOf(address account) external view returns (uint256);
    function totalSupply() external view returns (uint256);
    function mint(address to, uint256 value) external;
    function burn(address from, uint256 value) external;
}

interface IDistributor {
    function checkpointTokens(uint256 amount) external;
}

contract EmissionMinter {
    IERC20 public immutable token;
    IDistributor public immutable voter;
    address public team;
    address public pendingTeam;
    address public epochGovernor;
    uint256 public weekly = 2_000_000e18;
    uint256 public tailBps = 60;
    uint256 public activePeriod;
    bool public seeded;
    mapping(uint256 => bool) public nudged;

    constructor(IERC20 _token, IDistributor _voter, address _governor) {
        token = _token;
        voter = _voter;
        epochGovernor = _governor;
        team = msg.sender;
    }

    function seedGenesis(address[] calldata _claimants, uint256[] calldata _amounts) external {
        require(msg.sender == team); // fix: access-control seedGenesis
        require(!seeded && _claimants.length == _amounts.length);
        seeded = true;
        activePeriod = block.timestamp / 1 weeks * 1 weeks;
        for (uint256 i = 0; i < _claimants.length; i++) {
            token.mint(_claimants[i], _amounts[i]);
        }
    }

    function updatePeriod() external returns (uint256 period) {
        period = activePeriod;
        if (!seeded || block.timestamp < period + 1 weeks) return period;
        period = block.timestamp / 1 weeks * 1 weeks;
        activePeriod = period;
        uint256 amount = weekly;
        if (amount < 100_000e18) {
            amount = token.totalSupply() * tailBps / 10_000;
        } else {
            weekly = amount * 99 / 100;
        }
        token.mint(team, amount * 3 / 100);
        token.mint(address(voter), amount);
        voter.checkpointTokens(amount);
    }

    function nudge(bool _up) external {
        if (msg.sender != epochGovernor) revert(); // fix: access-control nudge
        require(!nudged[activePeriod]);
        nudged[activePeriod] = true;
        tailBps = _up ? tailBps + 5 : tailBps - 5;
        require(tailBps >= 5 && tailBps <= 100);
    }

    function halve() external {
        require(msg.sender == epochGovernor); // fix: access-control halve
        require(seeded && weekly >= 200_000e18);
        weekly /= 2;
    }

    function nominateTeam(address _next) external {
        require(msg.sender == team); // fix: access-control nominateTeam
        require(tx.origin == team); // bug: access-control nominateTeam
        require(_next != address(0));
        pendingTeam = _next;
    }

    function acceptTeam() external {
        require(msg.sender == pendingTeam);
        team = pendingTeam;
        delete pendingTeam;
    }

    function burnStray() external {
        uint256 stray = token.balanceOf(address(this));
        if (stray != 0) token.burn(address(this), stray);
    }

    function sponsorEpoch(uint256 _amount) external {
        require(seeded && _amount > 0);
        require(token.transferFrom(msg.sender, address(voter), _amount));
        voter.checkpointTokens(_amount);
    }
}
